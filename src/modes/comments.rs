//! The coach's comments that several modes show. Each adds one to a scene, if the coach has answered.

use coach::{Analysis, BadLuck, Cells};
use engine::Game;

use super::line;
use crate::model::replay::{Scene, Session, Speech};
use crate::text::replay::grade_id;
use crate::text::{sentences, t};

/// Names the best move from the scene's board. `last_tile` is the unlucky tile that led to it, if any.
pub fn advice(scene: Scene, session: &Session, last_tile: Option<BadLuck>) -> Scene {
    let board = scene.snapshot.board;
    if board.is_stuck() {
        let words =
            last_tile.map_or_else(|| t!(stuck), |luck| sentences([t!(stuck_by_bad_luck), luck.to_string()]));
        return scene.saying(t!(stuck_heading), words);
    }
    let Some(analysis) = session.analyses.get((board, None)) else { return scene };
    let scene = scene.showing(analysis);
    let heading = scene.best.map(|best| t!(best_here, direction = best.name())).unwrap_or_default();
    scene.saying(heading, analysis.to_string())
}

/// Judges the game's own move from the scene's board. `next_tile` is the unlucky tile that followed, if any.
pub fn on_played(scene: Scene, analysis: &Analysis, next_tile: Option<BadLuck>) -> Scene {
    let heading = analysis
        .verdict
        .map(|verdict| t!(you_played, grade = grade_id(verdict.grade), direction = verdict.played.name()));
    let luck = next_tile.into_iter().flat_map(|luck| [t!(then_bad_luck), luck.to_string()]);
    let words = sentences([analysis.to_string()].into_iter().chain(luck));
    scene.showing(analysis).saying(heading.unwrap_or_default(), words).spoken(Speech::FromHere)
}

/// Shows the odds from a line's board, and judges the move that led to it.
pub fn on_line(game: &Game, session: &Session) -> Scene {
    let scene = advice(Scene::of(game.into()), session, None);
    let Some((before, played)) = line::latest_move(game) else { return scene };
    let slide = played.and_then(|played| before.slide(played));
    let Some((analysis, slide)) = session.analyses.get((before, played)).zip(slide) else {
        return Scene { comment: None, marked: Cells::default(), ..scene };
    };
    let ending = if game.board().is_stuck() { t!(now_stuck) } else { String::new() };
    Scene {
        looks_back: true,
        grade: analysis.verdict.map(|verdict| verdict.grade),
        marked: analysis.cells().iter().filter_map(|cell| Some(slide.path_from(cell)?.to)).collect(),
        ..scene.saying(tried_heading(analysis), sentences([analysis.to_string(), ending]))
    }
}

/// `Mistake: you tried left`
pub fn tried_heading(analysis: &Analysis) -> String {
    let Some(verdict) = analysis.verdict else { return String::new() };
    t!(you_tried, grade = grade_id(verdict.grade), direction = verdict.played.name())
}
