//! What the game's mode shows, and what it has a screen reader say.

use coach::review::BadLuck;

use super::state::GameMode;
use crate::model::replay::{Place, Scene, Session, Speech};
use crate::modes::comments;
use crate::text::{self, t};

pub fn scene(game: &GameMode, session: &Session) -> Scene {
    let Some((board, played)) = session.game_move(session.at) else {
        return Scene::default().saying(t!(no_game_heading), t!(no_game));
    };
    let place = session.place();
    let label =
        if place.moves > 0 { t!(move_number, number = place.number(place.at)) } else { String::new() };
    let scene = Scene { label, ..Scene::of(session.snapshot()) };
    if session.review.is_none() {
        return scene.saying(t!(not_reviewed_heading), t!(not_reviewed)).spoken(Speech::Silent);
    }
    if game.is_too_fast_for_comments() {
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
