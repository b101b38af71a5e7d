//! Finds the moves of a review that the player can go to. Each is a count of the moves before it.

use crate::model::replay::Session;

/// A press on the chart goes to a mistake that lies within this share of its width.
const NEAR_MARK: f64 = 0.025;

/// Returns the mistake after the board on show, or else the first.
pub fn next(session: &Session) -> Option<usize> {
    session.mistakes().find(|&at| at > session.at).or(session.mistakes().next())
}

pub fn previous(session: &Session) -> Option<usize> {
    session.mistakes().rfind(|&at| at < session.at).or(session.mistakes().next_back())
}

/// Returns the move that a press at this share of the chart's width means.
pub fn pointed_at(session: &Session, share: f64) -> usize {
    let moves = session.place().moves as f64;
    let at = (share * moves).round() as usize;
    let nearest = session.mistakes().min_by_key(|mistake| mistake.abs_diff(at));
    nearest.filter(|mistake| mistake.abs_diff(at) as f64 <= NEAR_MARK * moves).unwrap_or(at)
}
