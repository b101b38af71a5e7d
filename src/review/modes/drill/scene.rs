//! What a drill shows and says. It is a test, so only Hint says anything of the next move.

use coach::judge::Grade;
use coach::odds::Cost;

use super::grades::BACKLOG;
use super::state::{Drill, Ending, Goal, GradedMove, LAST_MOVES};
use crate::review::model::scene::Scene;
use crate::review::model::session::Session;
use crate::review::modes::comments;
use crate::review::text::grade_id;
use crate::text::{self, coach, sentences, t};

pub fn scene(drill: &Drill, session: &Session) -> Scene {
    let (scene, moves) = (Scene::of((&drill.game).into()), drill.game.tally().moves);
    let (task, success) = match drill.goal {
        Goal::Make(tile) => {
            (t!(drill_heading, tile = tile.to_string()), t!(drill_made_heading, tile = tile.to_string()))
        }
        Goal::Last => (
            t!(drill_last_heading, count = LAST_MOVES.saturating_sub(moves)),
            t!(drill_lasted_heading, moves = LAST_MOVES),
        ),
    };
    let closed = Scene { is_closed: true, ..scene.clone() };
    match drill.ending {
        Some(Ending::Made) if drill.goal == Goal::Last => closed.saying(success, t!(drill_lasted)),
        Some(Ending::Made) => closed.saying(success, t!(drill_made, moves = moves)),
        Some(Ending::MadeWithUndo) => closed.saying(success, t!(drill_made_with_undo)),
        Some(Ending::Stuck) => closed.saying(t!(drill_stuck_heading), t!(drill_stuck)),
        Some(Ending::GivenUp) => closed.saying(t!(drill_given_up_heading), t!(drill_stuck)),
        None if drill.shows_hint => {
            let scene = comments::advice(Scene { label: task, ..scene }, session, None);
            Scene { odds: scene.odds.filter(|odds| !drill.goal.is_at_odds_with(odds.aim)), ..scene }
        }
        None if drill.moves.is_empty() => scene.saying(task, t!(drill_help)),
        None => {
            let scene = Scene { label: task, ..scene };
            on_latest_move(scene.clone(), drill, session).unwrap_or(scene)
        }
    }
}

fn on_latest_move(scene: Scene, drill: &Drill, session: &Session) -> Option<Scene> {
    let (analysis, verdict, scene) = comments::looking_back(scene, &drill.game, session)?;
    let heading = t!(you_played, grade = grade_id(verdict.grade), direction = verdict.played.name());
    let cost = analysis
        .cost
        .filter(|cost| cost.tenths > 0 && drill.has_coachs_goal())
        .map(|cost| t!(move_cost, points = points(cost)));
    let fault = (verdict.grade > Grade::Good)
        .then(|| sentences([coach().blame(&verdict), t!(was_best, direction = verdict.best.name())]));
    Some(scene.saying(heading, sentences([fault, cost].into_iter().flatten())))
}

/// Only below one point do the tenths hold up against a deeper search.
pub fn points(cost: Cost) -> String {
    if cost.tenths < 10 { t!(under_one, tenths = cost.tenths) } else { text::number(cost.points()) }
}

/// Returns the try's match, unless it would leave out more than the last few moves.
pub fn match_words(drill: &Drill, session: &Session) -> Option<String> {
    let ungraded = drill.moves.iter().filter(|made| made.cost.is_none()).count();
    if ungraded > if drill.ending.is_some() { 0 } else { BACKLOG } {
        return (!session.coach_failed).then(|| t!(drill_grading));
    }
    Some(t!(drill_match, percent = drill.match_so_far()?))
}

/// Names one of the costliest moves, for a screen reader.
pub fn costly_move(drill: &Drill, at: usize) -> String {
    let GradedMove { played, cost, .. } = drill.moves[at];
    let cost = cost.filter(|_| drill.has_coachs_goal()).map(|cost| t!(move_cost, points = points(cost)));
    sentences([t!(said_costly_move, number = at + 1, direction = played.name()), cost.unwrap_or_default()])
}

pub fn spoken_position(drill: &Drill, session: &Session) -> String {
    let heading = |heading: String| t!(said_heading, heading = heading);
    let mut said =
        vec![session.turn.as_ref().map_or_else(|| text::board::whole(drill.game.board()), text::board::turn)];
    said.extend(drill.is_rough(&session.coach).then(|| t!(rough)));
    if drill.ending.is_some() && drill.is_graded() {
        let costliest = drill.costliest();
        said.extend(match_words(drill, session).map(heading));
        said.extend((!costliest.is_empty()).then(|| heading(t!(costliest_moves))));
        said.extend(costliest.into_iter().map(|(at, ..)| costly_move(drill, at)));
    }
    sentences(said)
}
