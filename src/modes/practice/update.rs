use engine::Direction;

use super::messages::PracticeMsg;
use super::scene;
use super::state::Practice;
use crate::model::replay::{Effect, ModeMsg, ReplayState};
use crate::text::t;

/// A wrong try stays on the board for this long.
const SHOWN_MS: u32 = 1800;

impl ModeMsg for PracticeMsg {
    fn update(&self, state: &mut ReplayState, effects: &mut Vec<Effect>) {
        match *self {
            Self::Start => return start(state, state.session.key_moments(), effects),
            Self::StartAll => return start(state, state.session.mistakes().collect(), effects),
            Self::Try(direction) => return try_move(state, direction, effects),
            Self::SlideBack => return slide_back(state),
            Self::TakeBack => return change(state, Practice::take_back),
            Self::ShowAnswer => change(state, Practice::reveal),
            Self::Next => change(state, Practice::advance),
            Self::Finish => change(state, Practice::finish),
        }
        // The pressed button gives way to others, and the next try needs the keys.
        effects.push(Effect::FocusBoard);
    }
}

fn start(state: &mut ReplayState, puzzles: Vec<usize>, effects: &mut Vec<Effect>) {
    let Some(practice) = Practice::new(puzzles) else {
        return state.session.say(t!(said_no_mistake));
    };
    state.session.at = practice.at();
    state.enter(practice, effects);
    effects.push(Effect::FocusBoard);
}

fn try_move(state: &mut ReplayState, direction: Direction, effects: &mut Vec<Effect>) {
    let Some((practice, session)) = state.mode_mut::<Practice>() else { return };
    practice.try_move(direction);
    session.turn = scene::turn(session.snapshot().board, direction);
    effects.push(Effect::StartTimer(SHOWN_MS));
    state.announce_scene();
}

/// The comment stays, and nothing is said again.
fn slide_back(state: &mut ReplayState) {
    let Some((practice, session)) = state.mode_mut::<Practice>() else { return };
    let analysis = session.analyses.get((session.snapshot().board, practice.tried));
    practice.is_slid &=
        analysis.and_then(|analysis| analysis.verdict).is_some_and(|verdict| Practice::passes(&verdict));
}

fn change(state: &mut ReplayState, change: impl FnOnce(&mut Practice)) {
    let Some((practice, session)) = state.mode_mut::<Practice>() else { return };
    change(practice);
    session.at = practice.at();
    state.announce_scene();
}
