//! The words around a scene's comment.

use coach::{Grade, percent};
use engine::Direction;

use crate::model::replay::{Comment, Scene, Speech};
use crate::text::{sentences, t};

/// Returns a grade's identifier, for the catalogue and the stylesheets.
pub const fn grade_id(grade: Grade) -> &'static str {
    match grade {
        Grade::Forced => "forced",
        Grade::Best => "best",
        Grade::Good => "good",
        Grade::Inaccuracy => "inaccuracy",
        Grade::Mistake => "mistake",
        Grade::Blunder => "blunder",
    }
}

/// Says what the four numbers are.
pub fn caption(scene: &Scene) -> Option<String> {
    let odds = scene.odds?;
    let tile = odds.goal.to_string();
    let best_is_top =
        scene.best.and_then(|best| odds.of(best)).is_none_or(|best| percent(best) == percent(odds.top()));
    Some(if scene.looks_back {
        t!(odds_caption_next_move, tile = tile)
    } else if best_is_top {
        t!(odds_caption, tile = tile)
    } else {
        t!(odds_caption_near_tie, tile = tile)
    })
}

/// Returns a direction's number, or why it has none.
pub fn odds(scene: &Scene, direction: Direction) -> String {
    match scene.odds.and_then(|odds| odds.of(direction)) {
        _ if scene.snapshot.board.slide(direction).is_none() => t!(card_blocked),
        Some(chance) => t!(percent, percent = percent(chance)),
        None => String::new(),
    }
}

/// Returns the comment and the odds, for a screen reader.
pub fn spoken(scene: &Scene) -> String {
    let Some(Comment { heading, words, speech }) = scene.comment.clone() else { return String::new() };
    let opening = match speech {
        Speech::Silent => return String::new(),
        Speech::FromHere => t!(said_from_here),
        Speech::Plain => String::new(),
    };
    let is_sentence = heading.ends_with(|last| t!(sentence_endings).contains(last));
    let heading = if is_sentence { heading } else { t!(said_heading, heading = heading) };
    sentences([opening, heading, words, scene.odds.map(|odds| odds.sentence(scene.best)).unwrap_or_default()])
}
