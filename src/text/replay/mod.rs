//! What the replay page says.

mod comment;
mod summary;

use engine::Tile;

pub use self::comment::{caption, direction, heading, words};
pub use self::summary::{chart, counts, lesson, progress, stages};
use super::board::{contents, open_ways, reading, result, turn};
use super::numbers::{counted, grouped};
use crate::model::replay::{
    Alert, Announcement, Comment, Flaw, Mode, Place, Practice, Record, ReplayState, Scene,
};

pub fn title(final_score: Option<u32>) -> String {
    match final_score {
        Some(score) => format!("Replay, {} · 2048", counted(score, "point")),
        None => "Replay · 2048".into(),
    }
}

pub fn announcement(state: &ReplayState) -> String {
    match &state.announcement.1 {
        Announcement::Nothing => String::new(),
        Announcement::Opened(end) => format!("Opened a game of {}", result(end.tally)),
        Announcement::Scene => {
            format!("{} {}", whereabouts(state), comment::spoken(&state.scene())).trim().into()
        }
        Announcement::Comment => comment::spoken(&state.scene()),
        Announcement::Edited => match state.scene() {
            scene @ Scene { comment: Comment::Flaw(Flaw::Unplayable(_)), .. } => {
                format!("{} {}", whereabouts(state), comment::spoken(&scene))
            }
            _ => whereabouts(state),
        },
        Announcement::Reading(part, now) => reading(*part, *now),
        Announcement::Blocked(_) if state.snapshot().board.is_stuck() => "No move.".into(),
        Announcement::Blocked(way) => {
            format!("Blocked {}. {}", way.name(), open_ways(state.snapshot().board))
        }
        Announcement::Reviewing => "Reviewing the game.".into(),
        Announcement::Reviewed => {
            format!("Review finished. {} {}", summary::spoken(state), place(&state.place()))
        }
        Announcement::ReviewCancelled => "Review cancelled.".into(),
        Announcement::NoMistake if state.review.is_none() => "Press Review first.".into(),
        Announcement::NoMistake => "The coach has found no mistake.".into(),
        Announcement::Copied => "Link copied.".into(),
        Announcement::Saved(name) => format!("Saved as {name}."),
    }
}

fn whereabouts(state: &ReplayState) -> String {
    let moved = state.turn.as_ref().map(turn);
    match &state.mode {
        Mode::Game => place(&state.place()),
        Mode::WhatIf(_) => moved.unwrap_or("Taken back.".into()),
        Mode::Practice(practice) if practice.tried.is_none() && !practice.revealed && !practice.ended => {
            format!("{}. {}", puzzle(practice), super::board::whole(state.snapshot().board))
        }
        Mode::Practice(_) => String::new(),
        Mode::Editor(editor) => cell(editor.cursor, editor.board[editor.cursor]) + ".",
        Mode::Drill(drill) => moved.unwrap_or_else(|| super::board::whole(drill.game.board())),
    }
}

pub fn alert(alert: &Alert) -> String {
    match alert {
        Alert::CannotOpen(error) => format!("This cannot be opened. {error}"),
        Alert::CannotSave(error, _) => format!("This cannot be saved. {error}"),
        Alert::CopyRefused(_) => "The browser refused to copy. Here is the link:".into(),
        Alert::BadGoal => "The drill’s goal is not a tile from 4 to 131072, so it has the usual one.".into(),
        Alert::NoGame => "No game is open yet. Choose a file or paste one below.".into(),
        Alert::Unreadable => "The browser could not read that file. Is it a folder?".into(),
        Alert::DownloadRefused => "The browser refused to save the file.".into(),
    }
}

/// The number that the scoreboard shows after `at` of the recording's moves.
pub fn move_number(place: &Place, at: usize) -> String {
    grouped(place.carried.saturating_add(at) as u32)
}

/// `Move 12 of 300: left. New 2 at row 1, column 4. 48 points.`
pub fn place(place: &Place) -> String {
    let moved = place.turn.map(|moved| format!(": {}. {}", moved.slide.direction.name(), turn(&moved)));
    let last = move_number(place, place.moves);
    format!(
        "{} of {last}{} {}.",
        this_move(place),
        moved.as_deref().unwrap_or("."),
        counted(place.score, "point")
    )
}

pub fn this_move(place: &Place) -> String {
    format!("Move {}", move_number(place, place.at))
}

pub fn milestone(tile: Tile, place: &Place, at: usize) -> String {
    format!("First {tile}, at move {}", move_number(place, at))
}

pub fn cell(cell: engine::Cell, tile: Option<Tile>) -> String {
    format!("Row {}, column {}: {}", cell.row() + 1, cell.column() + 1, contents(tile))
}

pub fn puzzle(practice: &Practice) -> String {
    match practice.ended {
        true => "Practice finished".into(),
        false => format!("Find the better move, {} of {}", practice.current + 1, practice.results.puzzles),
    }
}

/// How practice works, and at its end what to take from it.
pub fn practice_note(state: &ReplayState) -> String {
    match (&state.mode, lesson(state)) {
        (Mode::Practice(Practice { ended: true, .. }), Some(lesson)) => format!("{}.", lesson.title()),
        _ => {
            "A try is judged by its odds, so no tile falls. Any move about as good as the best passes.".into()
        }
    }
}

pub fn record(Record { made, tries }: Record) -> String {
    match tries {
        0 => "Every try has fresh tiles.".into(),
        1 => format!("Made in {made} of 1 try this visit."),
        _ => format!("Made in {made} of {tries} tries this visit."),
    }
}
