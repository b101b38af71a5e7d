//! What Learn says.

mod endings;
mod feedback;
mod tasks;

pub use self::endings::{ending, shared};
pub use self::feedback::feedback;
pub use self::tasks::{activity_title, brief, lesson_title, theme_name};
use super::{board, date, sentences, t};
use crate::model::learn::{Alert, Announcement, BadRoute, Daily, Feedback, LearnState, Suggestion};
use crate::model::snapshot::Snapshot;

pub fn title(state: &LearnState) -> String {
    activity_title(state).map_or_else(|| t!(learn_title), |name| t!(learn_title_with_name, name = name))
}

pub fn suggestion(suggestion: &Suggestion) -> String {
    match suggestion {
        Suggestion::FirstLesson(id) => t!(suggest_first, lesson = lesson_title(id)),
        Suggestion::NextLesson(id) => t!(suggest_next, lesson = lesson_title(id)),
        Suggestion::MoreStars(id) => t!(suggest_stars, lesson = lesson_title(id)),
        Suggestion::Today => t!(suggest_today),
        Suggestion::Streak => t!(suggest_streak),
    }
}

/// Returns the line under "Today's puzzle".
pub fn today(state: &LearnState) -> String {
    match state.progress.daily(state.today) {
        Some(Daily::Clean) => t!(daily_clean),
        Some(Daily::Helped) => t!(daily_helped),
        _ if state.today == 0 => t!(daily_about),
        _ => date(state.today),
    }
}

pub fn alert(alert: &Alert, puzzles: usize) -> String {
    match alert {
        Alert::BadRoute(BadRoute::Lesson(name)) => t!(no_such_lesson, name = name.as_str()),
        Alert::BadRoute(BadRoute::Theme(name)) => t!(no_such_theme, name = name.as_str()),
        Alert::BadRoute(BadRoute::Puzzle(name)) => {
            t!(no_such_puzzle, name = name.as_str(), last = puzzles.to_string())
        }
        Alert::CopyRefused(_) => t!(copy_refused),
    }
}

pub fn announcement(announcement: &Announcement) -> String {
    match announcement {
        Announcement::Nothing => String::new(),
        Announcement::Brief(task, tiles) => sentences([tasks::spoken(task), board::whole(*tiles)]),
        Announcement::Skipped(next) => sentences([t!(skipped), self::announcement(next)]),
        Announcement::Shown(turn) => {
            sentences([t!(said_swiped, direction = turn.slide.direction.name()), board::turn(turn)])
        }
        Announcement::Moved(turn, said) => sentences([feedback(said), board::turn(turn)]),
        Announcement::Feedback(said @ Feedback::LookAt(cells, tiles)) => {
            let marked = tiles.tiles().filter(|&(cell, _)| cells.contains(cell));
            sentences([feedback(said), board::placed(marked)])
        }
        Announcement::Feedback(said) => feedback(said),
        Announcement::Ended(end) => {
            let (heading, words) = ending(end);
            sentences([t!(said_heading, heading = heading), words])
        }
        Announcement::Blocked(direction, tiles) => board::blocked(*direction, *tiles),
        Announcement::Reading(reading, tiles) => {
            board::reading(*reading, Snapshot { board: *tiles, ..Snapshot::default() })
        }
        Announcement::Copied => t!(copied),
    }
}
