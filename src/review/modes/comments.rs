//! The coach's comments that several modes show. Each adds one to a scene, if the coach has answered.

use coach::judge::{Analysis, Grade, Verdict};
use coach::review::BadLuck;
use engine::{Cells, Game};

use super::line;
use crate::review::model::scene::{Scene, Speech};
use crate::review::model::session::Session;
use crate::review::text::grade_id;
use crate::text::{coach, sentences, t};

/// Names the best move from the scene's board. `last_tile` is the unlucky tile that led to it, if any.
pub fn advice(scene: Scene, session: &Session, last_tile: Option<BadLuck>) -> Scene {
    let board = scene.snapshot.board;
    if board.is_stuck() {
        let unlucky = |luck| sentences([t!(stuck_by_bad_luck), coach().bad_luck(&luck)]);
        return scene.saying(t!(stuck_heading), last_tile.map_or_else(|| t!(stuck), unlucky));
    }
    let Some(analysis) = session.analyses.get((board, None)) else { return scene };
    scene.showing(analysis).saying(t!(best_here), coach().comment(analysis))
}

/// Judges the game's own move from the scene's board. `next_tile` is the unlucky tile that followed, if any.
pub fn on_played(scene: Scene, analysis: &Analysis, next_tile: Option<BadLuck>) -> Scene {
    let heading = analysis
        .verdict
        .map(|verdict| t!(you_played, grade = grade_id(verdict.grade), direction = verdict.played.name()));
    let luck = next_tile.into_iter().flat_map(|luck| [t!(then_bad_luck), coach().bad_luck(&luck)]);
    let words = sentences([coach().comment(analysis)].into_iter().chain(luck));
    scene.showing(analysis).saying(heading.unwrap_or_default(), words).spoken(Speech::OnNextMove)
}

/// Returns the analysis of the move that led to a line's board, and that board with the move's grade and the
/// tiles of its fault. It has no comment yet.
pub fn looking_back<'a>(
    scene: Scene,
    game: &Game,
    session: &'a Session,
) -> Option<(&'a Analysis, Verdict, Scene)> {
    let (before, played) = line::latest_move(game)?;
    let analysis = session.analyses.get((before.board(), Some(played)))?;
    let verdict = analysis.verdict?;
    let mut scene = Scene { looks_back_to: Some(before.tally()), grade: Some(verdict.grade), ..scene };
    if verdict.grade > Grade::Good {
        let cells = verdict.fault.map(|fault| fault.cells).unwrap_or_default();
        scene.marked = cells.after(&before.board().slide(played)?);
        scene.sequels = analysis.sequels.clone();
    }
    Some((analysis, verdict, scene))
}

/// Grades the move that led to a line's board, and then advises on that board, as the four numbers do.
pub fn on_line(game: &Game, session: &Session) -> Scene {
    let scene = advice(Scene::of(game.into()), session, None);
    if line::latest_move(game).is_none() {
        return scene;
    }
    let Some(((_, verdict, scene), now)) =
        looking_back(scene.clone(), game, session).zip(scene.comment.clone())
    else {
        return Scene { comment: None, marked: Cells::default(), ..scene };
    };
    let heading = t!(last_move_grade, grade = grade_id(verdict.grade));
    if verdict.grade <= Grade::Good {
        return scene.saying(heading, now.words);
    }
    let next = scene.best.map_or_else(|| t!(now_stuck), |best| t!(now_move, direction = best.name()));
    scene.saying(heading, sentences([coach().blame(&verdict), next]))
}
