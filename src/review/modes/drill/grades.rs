//! Has the coach grade each move of a try, however fast they are made.

use super::state::{Drill, Ending};
use crate::library::progress::Achievement;
use crate::review::model::analyses::AnalysisRequest;
use crate::review::model::effect::Effect;
use crate::review::model::state::{Mode, ReviewState};

/// The coach is asked about this many earlier moves at a time, so that the latest does not wait long.
pub const BACKLOG: usize = 2;

pub fn questions(drill: &Drill) -> Vec<AnalysisRequest> {
    // Asking about the first board starts the download while the player thinks.
    let next = (drill.shows_hint || drill.moves.is_empty()).then_some((drill.game.board(), None));
    let ungraded = drill.moves.iter().filter(|made| made.cost.is_none()).take(BACKLOG);
    let moves = drill.moves.last().into_iter().chain(ungraded).map(|made| (made.board, Some(made.played)));
    next.into_iter().chain(moves).collect()
}

/// Takes in the coach's answers. With the last of them, an endgame's match is known and can be kept.
pub fn catch_up(ReviewState { mode, session, .. }: &mut ReviewState, effects: &mut Vec<Effect>) {
    let Mode::Drill(drill) = mode else { return };
    if drill.is_graded() {
        return;
    }
    for made in drill.moves.iter_mut().filter(|made| made.cost.is_none()) {
        made.cost = session.analyses.get((made.board, Some(made.played))).and_then(|analysis| analysis.cost);
    }
    if drill.is_graded() && drill.ending.is_some() {
        session.announce_scene();
        let counts = drill.ending != Some(Ending::GivenUp)
            && !(drill.used_hint || drill.used_undo || drill.is_rough(&session.coach));
        if let Some((endgame, percent)) = drill.endgame.zip(drill.match_so_far()).filter(|_| counts) {
            let is_made = drill.ending == Some(Ending::Made);
            session.library.achieve(Achievement::Match(endgame.stored_name(), is_made, percent), effects);
        }
    }
}
