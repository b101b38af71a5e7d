//! The words that set a task.

use course::{Exercise, Goal, Theme};
use engine::{Board, Tile};

use crate::model::learn::{Activity, Brief, LearnState};
use crate::text::{messages, sentences, t};

/// Returns a message of `lessons.ftl`. A lesson is data, so a test checks these keys, and not the compiler.
pub(super) fn of_lesson(id: &str, part: &str) -> String {
    messages::format(&format!("lesson_{}_{part}", id.replace('-', "_")), &[])
}

pub fn lesson_title(id: &str) -> String {
    of_lesson(id, "title")
}

pub fn theme_name(theme: Theme) -> String {
    t!(theme_name, theme = theme.id())
}

pub fn activity_title(state: &LearnState) -> Option<String> {
    Some(match state.activity? {
        Activity::Demonstration { .. } | Activity::Exercise { .. } => lesson_title(&state.lesson()?.id),
        Activity::Puzzle(pick) => t!(puzzle_title, number = pick.number().to_string()),
        Activity::Today { .. } => t!(todays_puzzle),
        Activity::Theme { theme, .. } => theme_name(theme),
        Activity::Streak { .. } => t!(puzzle_streak),
    })
}

/// Returns the heading of the task's card, and the sentences under it.
pub fn brief(brief: &Brief) -> (String, String) {
    match brief {
        Brief::Demonstration(id) => (t!(watch_first), of_lesson(id, "idea")),
        Brief::Exercise(id, number, exercise) => {
            (goal(exercise), sentences([of_lesson(id, &number.to_string()), rule(exercise)]))
        }
        Brief::Puzzle(moves) => (t!(puzzle_task, moves = *moves), t!(puzzle_about, moves = *moves)),
        Brief::OfTheme(moves, theme) => {
            (t!(puzzle_task, moves = *moves), t!(theme_about, theme = theme.id()))
        }
        Brief::InStreak(moves) => (t!(puzzle_task, moves = *moves), t!(streak_rules)),
    }
}

/// Adds what only the eye would otherwise get.
pub(super) fn spoken(task: &Brief) -> String {
    let (heading, words) = brief(task);
    let more = match task {
        Brief::Demonstration(id) => Some(sentences([of_lesson(id, "caption"), t!(said_how_to_start)])),
        Brief::Exercise(_, _, exercise) => exercise
            .goal
            .target(exercise.board)
            .map(|cell| t!(said_target, row = cell.row() + 1, column = cell.column() + 1)),
        _ => None,
    };
    sentences([t!(said_heading, heading = heading), words, more.unwrap_or_default()])
}

fn largest(board: Board) -> String {
    board.largest().unwrap_or(Tile::TWO).to_string()
}

fn goal(exercise: &Exercise) -> String {
    let moves = exercise.par;
    match exercise.goal {
        Goal::Make(tile) if exercise.board.tiles().any(|(_, own)| own == tile) => {
            t!(goal_make_another, tile = tile.to_string(), moves = moves)
        }
        Goal::Make(tile) => t!(goal_make, tile = tile.to_string(), moves = moves),
        Goal::Put(tile, _) => t!(goal_put, tile = tile.to_string(), moves = moves),
        Goal::Corner => t!(goal_corner, tile = largest(exercise.board), moves = moves),
        Goal::Lock => t!(goal_lock, moves = moves),
        Goal::Pairs(pairs) => t!(goal_pairs, pairs = pairs, moves = moves),
        Goal::Last if exercise.rules.never_forced => t!(goal_never_forced, moves = moves),
        Goal::Last => t!(goal_last, moves = moves),
    }
}

fn rule(exercise: &Exercise) -> String {
    match exercise.rules.hold {
        None => String::new(),
        Some(tile) if Some(tile) == exercise.board.largest() => t!(rule_corner, tile = tile.to_string()),
        Some(tile) => t!(rule_hold, tile = tile.to_string()),
    }
}
