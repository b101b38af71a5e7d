//! What the game's page says.

use engine::{Board, Cell, Outcome, Status, Tile};

use crate::game::model::{
    Alert, Announcement, Challenge, Change, CoachNote, Comparison, Confirmation, Day, GameResult, GameState,
    Line, LinkKind, Milestone, Pace, Shared, today,
};
use crate::library::days;
use crate::library::progress::Daily;
use crate::model::Snapshot;
use crate::text::board::{blocked, contents, reading, result, summary, turn};
use crate::text::{date, errors, library, sentences, t};

pub fn title(Snapshot { status, tally, .. }: Snapshot) -> String {
    match status {
        Status::Playing => t!(title_playing, score = tally.score),
        Status::Paused => t!(title_won, score = tally.score),
        Status::Over => t!(title_over, score = tally.score),
    }
}

pub fn announcement(announcement: &Announcement) -> String {
    match *announcement {
        Announcement::Nothing => String::new(),
        Announcement::Change(happened, now) => change(happened, now),
        Announcement::Ending(happened, ref result) => {
            sentences([change(happened, result.snapshot), news(result), comparison(result)])
        }
        Announcement::Challenge(score, now) => sentences([t!(challenge, score = score), summary(now)]),
        Announcement::ChallengeBeaten(score, happened, now) => {
            sentences([t!(challenge_beaten, score = score), change(happened, now)])
        }
        Announcement::Reading(part, now) => reading(part, now),
        Announcement::Coach(CoachNote::Loading(_)) => t!(said_loading_coach),
        Announcement::Coach(ref note) => coach_note(note),
        Announcement::Confirmation(ref said) => confirmation(said),
        Announcement::HintWithoutTable(ref words) => sentences([words.clone(), t!(rough)]),
        Announcement::AutoplayStarted => t!(said_autoplay_started),
        Announcement::Pace(Pace::Slow) => t!(said_slow),
        Announcement::Pace(Pace::Normal) => t!(said_normal),
        Announcement::Pace(Pace::Fast) => t!(said_fast),
    }
}

fn change(change: Change, now: Snapshot) -> String {
    let happened = match change {
        Change::Played(Outcome::Moved(moved)) => {
            let milestone = Milestone::of(&moved, now.tally.moves).filter(|_| now.status == Status::Playing);
            sentences([turn(&moved), milestone.map(|milestone| made(milestone.tile)).unwrap_or_default()])
        }
        Change::Played(Outcome::Blocked(direction)) => blocked(direction, now.board),
        Change::Played(Outcome::Refused) => t!(no_move),
        Change::Played(Outcome::Continued) => t!(said_continuing),
        Change::Played(Outcome::Undone) => {
            sentences([t!(said_undone), t!(score_is, score = now.tally.score)])
        }
        Change::Played(Outcome::NothingToUndo) => t!(said_nothing_to_undo),
        Change::Played(Outcome::Restarted) => sentences([t!(said_restarted), summary(now)]),
        Change::Played(Outcome::Began) => sentences([t!(said_new_game), summary(now)]),
        Change::Redone(Outcome::Moved(moved)) => sentences([t!(said_redone), turn(&moved)]),
        Change::Redone(_) => sentences([t!(said_redone), t!(said_continuing)]),
        Change::Opened => sentences([t!(said_game_opened), summary(now)]),
        Change::BroughtBack => sentences([t!(said_brought_back), summary(now)]),
    };
    match now.status {
        Status::Playing => happened,
        Status::Paused => sentences([happened, t!(said_won)]),
        Status::Over => sentences([happened, t!(said_game_over), result(now.tally)]),
    }
}

pub fn line(line: &Line) -> String {
    match line {
        Line::Confirmation(said) => confirmation(said),
        Line::Coach(note) => coach_note(note),
    }
}

fn confirmation(confirmation: &Confirmation) -> String {
    match confirmation {
        Confirmation::GameIsPaused => t!(game_is_paused),
        Confirmation::GameIsOver => t!(game_is_over),
        Confirmation::AutoplayStopped => t!(autoplay_stopped),
        Confirmation::CoachIsOn => t!(coach_is_on),
        Confirmation::NothingToRedo => t!(nothing_to_redo),
        Confirmation::DailyGame(opened) => sentences([day(*opened), t!(same_tiles)]),
        Confirmation::Copied(LinkKind::Game) => t!(game_copied),
        Confirmation::Copied(LinkKind::Challenge) => t!(challenge_copied),
        Confirmation::Copied(LinkKind::Position) => t!(position_copied),
        Confirmation::CopiedLongLink => t!(long_game_copied),
        Confirmation::ResultCopied => t!(result_copied),
        Confirmation::CopyRefused(_) => t!(copy_refused),
        Confirmation::FileSaved => t!(game_saved),
        Confirmation::Library(news) => library::news(*news),
    }
}

fn coach_note(note: &CoachNote) -> String {
    match note {
        CoachNote::Loading(percent) => t!(loading_coach, percent = u32::from(*percent)),
        CoachNote::Hint(advice) => advice.words.clone(),
        CoachNote::Remark { words, .. } => words.clone(),
    }
}

pub fn alert(alert: &Alert) -> String {
    match alert {
        Alert::BadAddress(error) => sentences([t!(bad_address), errors::link(error)]),
        Alert::CoachFailed => t!(coach_failed),
        Alert::GameIsGone => t!(game_is_gone),
    }
}

pub fn challenge(Challenge { score, beaten }: Challenge) -> String {
    if beaten { t!(challenge_beaten, score = score) } else { t!(challenge, score = score) }
}

pub fn made(tile: Tile) -> String {
    t!(made_tile, tile = tile.to_string())
}

pub fn day(Day { date: day, is_today, is_repeat }: Day) -> String {
    let name =
        if is_today { t!(todays_game_of, day = date(day)) } else { t!(daily_game_of, day = date(day)) };
    if is_repeat { sentences([name, t!(not_first_try)]) } else { name }
}

/// Says what help a game had. Of a game whose help is not known, it says nothing.
pub fn help(result: &GameResult) -> String {
    match (result.autoplay, result.help.coach, result.help.undo) {
        (false, false, false) if result.help.complete => t!(help_none),
        (false, false, false) => String::new(),
        (false, false, true) => t!(help_undo),
        (false, true, false) => t!(help_coach),
        (false, true, true) => t!(help_coach_undo),
        (true, false, false) => t!(help_autoplay),
        (true, false, true) => t!(help_autoplay_undo),
        (true, true, false) => t!(help_autoplay_coach),
        (true, true, true) => t!(help_autoplay_coach_undo),
    }
}

pub fn comparison(result: &GameResult) -> String {
    match result.comparison {
        None => String::new(),
        Some(Comparison::Best) if result.is_remembered => t!(new_best_remembered),
        Some(Comparison::Best) => t!(new_best),
        Some(Comparison::Better { than, of }) => t!(better_than, than = than, games = of),
        Some(Comparison::Behind(score)) => t!(your_best_is, score = score),
    }
}

/// Returns the news that a dialog adds to the score: the day, the days in a row and the challenge.
pub fn news(result: &GameResult) -> String {
    let challenge = result.challenge.map(|challenge| match result.snapshot.status {
        Status::Over if !challenge.beaten => t!(challenge_missed, score = challenge.score),
        _ => self::challenge(challenge),
    });
    // A small screen has room for two lines, so today's date gives way to other news of the day.
    let day = result.day.map(|own| match (own.is_today && own.is_repeat, result.in_a_row > 1) {
        (true, _) => t!(not_first_try),
        (false, true) => library::in_a_row(result.in_a_row),
        (false, false) => day(own),
    });
    sentences([day, challenge].into_iter().flatten())
}

/// Returns the result for a chat.
pub fn share_card(shared: &Shared) -> String {
    let words = shared_words(shared);
    shared.game.map_or(words.clone(), |game| format!("{words}\n{}", squares(game.snapshot.board)))
}

pub fn shared_words(&Shared { game, puzzle, in_a_row }: &Shared) -> String {
    let game = game.map(|result| {
        let Snapshot { board, tally, .. } = result.snapshot;
        let score =
            t!(shared_result, score = tally.score, moves = tally.moves, tile = contents(board.largest()));
        // A friend may read this on another day.
        let date = result.day.map(|date| day(Day { is_today: false, ..date }));
        sentences([score, help(&result), date.unwrap_or_default()])
    });
    let puzzle = puzzle.map(|(date, daily)| library::solved_puzzle(date, daily));
    sentences([game.unwrap_or_default(), puzzle.unwrap_or_default(), library::in_a_row(in_a_row)])
}

/// Says how a day's game and its puzzle went.
pub fn day_result(state: &GameState, day: u32) -> String {
    let finished = today::finished(state, day);
    let under_way = days::first_try(&state.library, day).filter(|first| first.decided == 0);
    let game = finished.and_then(|finished| finished.game).map(|game| {
        let (score, tile) = (game.snapshot.tally.score, contents(game.snapshot.board.largest()));
        let result = match under_way {
            Some(_) => t!(day_later_try, score = score),
            None => t!(day_game, score = score, tile = tile),
        };
        sentences([result, help(&game)])
    });
    let puzzle = state.library.progress.daily(day).map(|daily| match daily {
        Daily::Tried => t!(day_puzzle_tried),
        _ if daily.is_clean() => t!(day_puzzle_clean),
        _ => t!(day_puzzle_helped),
    });
    let uncounted = (finished.is_some() && !days::is_played(&state.library, day))
        .then(|| if day == state.library.today { t!(day_solved_early) } else { t!(day_finished_late) });
    let under_way = under_way.map(|first| t!(day_game_under_way, score = first.tally.score));
    let words = sentences([under_way, game, puzzle, uncounted].into_iter().flatten());
    if words.is_empty() { t!(day_not_played) } else { words }
}

/// Returns four lines of squares, in colours like those of the tiles.
pub fn squares(board: Board) -> String {
    let mut card = String::new();
    for cell in Cell::all() {
        if cell.column() == 0 && cell.row() > 0 {
            card.push('\n');
        }
        card.push(match board.exponent(cell) {
            0 => '⬛',
            1..=2 => '⬜',
            3..=5 => '🟧',
            6..=7 => '🟥',
            8 => '🟪',
            9..=10 => '🟦',
            11 => '🟨',
            12..=13 => '🟩',
            _ => '🟫',
        });
    }
    card
}
