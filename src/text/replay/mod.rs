//! What the replay page says in every mode. A mode's own words are in its folder of `src/modes`.

mod comment;
mod refusals;
pub mod summary;

pub use self::comment::{caption, grade_id, odds};
pub use self::refusals::alert;
use super::{board, sentences, t};
use crate::model::replay::Announcement;

pub fn title(final_score: Option<u32>) -> String {
    final_score.map_or_else(|| t!(replay_title), |score| t!(replay_title_with_score, score = score))
}

pub fn announcement(announcement: &Announcement) -> String {
    match announcement {
        Announcement::Nothing => String::new(),
        Announcement::Opened(end) => t!(said_opened, score = end.score, moves = end.moves),
        Announcement::Scene(whereabouts, scene) => sentences([whereabouts.clone(), comment::spoken(scene)]),
        Announcement::Reading(reading, snapshot) => board::reading(*reading, *snapshot),
        Announcement::Blocked(_, board) if board.is_stuck() => t!(no_move),
        Announcement::Blocked(direction, board) => board::blocked(*direction, *board),
        Announcement::Copied => t!(said_link_copied),
        Announcement::Saved(name) => t!(said_saved, name = name.as_str()),
        Announcement::Words(words) => words.clone(),
    }
}
