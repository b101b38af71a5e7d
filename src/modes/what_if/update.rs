use engine::{Action, Direction};

use super::messages::WhatIfMsg;
use super::state::WhatIf;
use crate::model::replay::{Effect, ModeMsg, ReplayState};
use crate::modes::line;

impl ModeMsg for WhatIfMsg {
    fn update(&self, state: &mut ReplayState, effects: &mut Vec<Effect>) {
        match *self {
            Self::Move(direction) => play(state, direction),
            Self::PlayBest => {
                if let Some(best) = state.scene.best {
                    play(state, best);
                }
            }
            Self::TakeBack => take_back(state, effects),
        }
    }
}

/// Leaves the game at the board on show, with this move.
pub fn branch_off(state: &mut ReplayState, direction: Direction, effects: &mut Vec<Effect>) {
    let seed = state.session.fresh_seed();
    let Some(mut run) = state.open_mode().run_to_play(&state.session, seed) else { return };
    run.game.apply(Action::Continue);
    state.enter(WhatIf { left_at: run.game.tally().moves, run }, effects);
    play(state, direction);
}

fn play(state: &mut ReplayState, direction: Direction) {
    let Some((what_if, session)) = state.mode_mut::<WhatIf>() else { return };
    session.turn = line::play_on(&mut what_if.run.game, direction);
    state.announce_scene();
}

fn take_back(state: &mut ReplayState, effects: &mut Vec<Effect>) {
    let Some((what_if, session)) = state.mode_mut::<WhatIf>() else { return };
    session.turn = None;
    if !line::take_back(&mut what_if.run.game) || what_if.run.game.tally().moves <= what_if.left_at {
        state.return_to_game(effects);
    }
    state.announce_scene();
}
