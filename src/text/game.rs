//! What the game's page says.

use engine::{Cell, Outcome, Status, Tally, Tile};

use super::board::{open_ways, reading, result, summary, turn};
use super::numbers::{counted, grouped};
use crate::model::game::{Alert, Announcement, Change, LinkKind, Note, Pace};
use crate::model::snapshot::Snapshot;

pub fn title(status: Status, score: u32) -> String {
    let lead = match status {
        Status::Playing => "",
        Status::Paused => "You win, ",
        Status::Over => "Game over, ",
    };
    format!("{lead}{} · 2048", counted(score, "point"))
}

pub fn announcement(announcement: &Announcement) -> String {
    match *announcement {
        Announcement::Nothing => String::new(),
        Announcement::Change(happened, now) => change(happened, now),
        Announcement::Challenge(score, now) => format!("{} {}", challenge(score, 0), summary(now)),
        Announcement::Reading(part, now) => reading(part, now),
        Announcement::Note(Note::LoadingCoach(_)) => "Loading the coach.".into(),
        Announcement::Note(ref said) => note(said),
        Announcement::AutoplayStarted => {
            "Autoplay is on. Plus and minus set its speed, and other keys stop it.".into()
        }
        Announcement::Pace(chosen) => format!("{} speed.", pace(chosen)),
    }
}

fn change(change: Change, now: Snapshot) -> String {
    let lead = |words: &str| format!("{words}. {}", summary(now));
    let happened = match change {
        Change::Played(Outcome::Moved(moved)) => turn(&moved),
        Change::Played(Outcome::Blocked(direction)) => {
            format!("Blocked {}. {}", direction.name(), open_ways(now.board))
        }
        Change::Played(Outcome::Refused) => "No move.".into(),
        Change::Played(Outcome::Continued) => "Continuing.".into(),
        Change::Played(Outcome::Undone) => format!("Undone. Score {}.", grouped(now.tally.score)),
        Change::Played(Outcome::NothingToUndo) => "Nothing to undo.".into(),
        Change::Played(Outcome::Restarted) => lead("Restarted"),
        Change::Played(Outcome::Began) => lead("New game"),
        Change::Redone(Outcome::Moved(moved)) => format!("Redone. {}", turn(&moved)),
        Change::Redone(_) => "Redone. Continuing.".into(),
        Change::Opened => lead("Run opened"),
        Change::BroughtBack => lead("Brought back"),
    };
    match now.status {
        Status::Playing => happened,
        Status::Paused => format!("{happened} You win with {}! Paused until you continue.", Tile::GOAL),
        Status::Over => format!("{happened} Game over. {}", result(now.tally)),
    }
}

pub fn note(note: &Note) -> String {
    match *note {
        Note::Hint(ref advice) => return advice.words.clone(),
        Note::Remark(ref words, _) => words,
        Note::LoadingCoach(percent) => return format!("Loading the coach: {}%", u32::from(percent)),
        Note::ChallengeBeaten(score) => return challenge(score, u32::MAX),
        Note::RunIsPaused => "The run is paused. Continue first.",
        Note::RunIsOver => "The game is over, so there is no move to make.",
        Note::AutoplayStopped => "Autoplay stopped.",
        Note::NothingToRedo => "Nothing to redo.",
        Note::TodaysGame => "Today’s game: everyone gets these tiles until midnight UTC.",
        Note::Copied(LinkKind::Run) => "Link copied. Bookmark this page to save the run.",
        Note::Copied(LinkKind::Challenge) => "Challenge copied. It deals this run from its start.",
        Note::Copied(LinkKind::Position) => "Position copied.",
        Note::CopiedLongLink => "Link copied. It is so long that chats may cut it, so a file is safer.",
        Note::ResultCopied => "Result copied.",
        Note::CopyRefused(_) => "The browser refused to copy. Here is the link:",
        Note::FileSaved => "Saved. The replay page opens the file.",
    }
    .into()
}

pub fn alert(alert: &Alert) -> String {
    match alert {
        Alert::BadAddress(error) => format!("This address cannot be opened. {error}"),
        Alert::CoachFailed => super::COACH_FAILED.into(),
    }
}

/// How `score` stands against a friend's.
pub fn challenge(to_beat: u32, score: u32) -> String {
    let points = counted(to_beat, "point");
    if score > to_beat {
        format!("You beat the challenge of {points}!")
    } else {
        format!("Challenge: beat {points}.")
    }
}

pub const fn pace(pace: Pace) -> &'static str {
    match pace {
        Pace::Slow => "Slow",
        Pace::Normal => "Normal",
        Pace::Fast => "Fast",
    }
}

/// A kept run's figures, on two lines.
pub fn kept_run(tally: Tally) -> String {
    format!("{}\n{}", counted(tally.score, "point"), counted(tally.moves, "move"))
}

/// The result for a chat, with the board in coloured squares.
pub fn share_card(Snapshot { board, tally, .. }: Snapshot) -> String {
    let mut card =
        format!("2048: {} Largest tile: {}.", result(tally), super::board::contents(board.largest()));
    for cell in Cell::all() {
        if cell.column() == 0 {
            card.push('\n');
        }
        card.push(match board.exponent(cell) {
            0 => '⬛',
            1..=2 => '⬜',
            3..=5 => '🟧',
            6..=7 => '🟥',
            8..=9 => '🟫',
            10..=11 => '🟨',
            12 => '🟩',
            13..=14 => '🟦',
            _ => '🟪',
        });
    }
    card
}

#[cfg(test)]
mod tests {
    use engine::Board;

    use super::*;

    #[test]
    fn a_share_card_holds_the_result_and_the_board() {
        let board = Board::from_code("10002100345ca987").unwrap();
        let card =
            share_card(Snapshot { board, tally: Tally { score: 9412, moves: 538 }, status: Status::Playing });
        assert_eq!(
            card,
            "2048: 9,412 points in 538 moves. Largest tile: 4096.\n⬜⬛⬛⬛\n⬜⬜⬛⬛\n🟧🟧🟧🟩\n🟨🟫🟫🟥"
        );
    }

    #[test]
    fn a_challenge_is_beaten_only_by_more_points() {
        assert_eq!(challenge(1000, 1000), "Challenge: beat 1,000 points.");
        assert_eq!(challenge(1000, 1004), "You beat the challenge of 1,000 points!");
    }
}
