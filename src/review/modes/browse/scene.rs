//! What browsing shows and says, and the mistakes that it can go to.

use coach::review::BadLuck;

use crate::review::model::analyses::AnalysisRequest;
use crate::review::model::scene::{Scene, Speech};
use crate::review::model::session::{Place, Session};
use crate::review::modes::comments;
use crate::text::{self, t};

pub fn scene(session: &Session) -> Scene {
    let Some((board, played)) = session.game_move(session.at) else {
        return Scene::default().saying(t!(no_game_heading), t!(no_game));
    };
    let place = session.place();
    let label = match (played, place.number_of_next(place.at)) {
        _ if place.moves == 0 => String::new(),
        (Some(_), number) => t!(move_number, number = number),
        (None, number) => t!(after_move, number = number),
    };
    let scene = Scene { label, ..Scene::of(session.snapshot()) };
    if session.review.is_none() {
        return scene.saying(t!(not_reviewed_heading), t!(not_reviewed)).spoken(Speech::Silent);
    }
    if session.playback.is_too_fast_for_comments() {
        return scene.saying(t!(playing), t!(playing_fast));
    }
    if played.is_none() {
        return comments::advice(
            scene,
            session,
            place.at.checked_sub(1).and_then(|at| bad_luck(session, at)),
        );
    }
    let scene = Scene { played, ..scene };
    match session.analyses.get((board, played)) {
        Some(analysis) => comments::on_played(scene, analysis, bad_luck(session, place.at)),
        None => scene,
    }
}

fn bad_luck(session: &Session, at: usize) -> Option<BadLuck> {
    session.findings()?.bad_luck.iter().find(|&&(unlucky, _)| unlucky == at).map(|&(_, luck)| luck)
}

/// `Move 12 of 300: left. New 2 at row 1, column 4. 48 points.`
pub fn place(place: &Place) -> String {
    let (number, last, score) = (place.number(place.at), place.number(place.moves), place.score);
    let Some(turn) = place.turn else { return t!(said_opening, number = number, last = last, score = score) };
    let (direction, turn) = (turn.slide.direction.name(), text::board::turn(&turn));
    t!(said_place, number = number, last = last, direction = direction, turn = turn, score = score)
}

/// The board on show comes first, and then those that the player is likely to go to.
pub fn questions(session: &Session) -> Vec<AnalysisRequest> {
    if session.review.is_none() || session.playback.is_too_fast_for_comments() {
        return Vec::new();
    }
    let near = [Some(session.at), Some(session.at + 1), session.at.checked_sub(1), next_mistake(session)];
    near.into_iter().filter_map(|at| session.game_move(at?)).collect()
}

/// A press on the chart goes to a mistake that lies within this share of its width.
const NEAR_MARK: f64 = 0.025;

/// Returns the mistake after the board on show, or else the first.
/// A mistake is given as the count of the moves before it.
pub fn next_mistake(session: &Session) -> Option<usize> {
    session.mistakes().find(|&at| at > session.at).or(session.mistakes().next())
}

pub fn previous_mistake(session: &Session) -> Option<usize> {
    session.mistakes().rfind(|&at| at < session.at).or(session.mistakes().next_back())
}

/// Returns the move that a press at this share of the chart's width means.
pub fn pointed_at(session: &Session, share: f64) -> usize {
    let (first, last) = session.charted();
    let moves = (last - first) as f64;
    let at = first + (share.clamp(0.0, 1.0) * moves).round() as usize;
    let charted = session.mistakes().filter(|mistake| (first..=last).contains(mistake));
    let nearest = charted.min_by_key(|mistake| mistake.abs_diff(at));
    nearest.filter(|mistake| mistake.abs_diff(at) as f64 <= NEAR_MARK * moves).unwrap_or(at)
}
