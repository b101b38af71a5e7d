//! Moving through the open game, by hand or by the clock.

use super::messages::{Announcement, Effect};
use super::state::{Mode, ReplayState};

/// Moves a second.
pub const SPEEDS: [u32; 5] = [1, 4, 10, 50, 250];
/// Beyond this pace a slide would not finish, so several moves are shown at once instead.
const FRAMES_A_SECOND: u32 = 25;

impl ReplayState {
    pub fn speed(&self) -> u32 {
        self.speed.unwrap_or(SPEEDS[1])
    }

    /// Whether the game is playing too fast for a comment on each move.
    pub(super) fn is_racing(&self) -> bool {
        self.playing && self.speed() > SPEEDS[1]
    }
}

pub fn pause(state: &mut ReplayState, effects: &mut Vec<Effect>) {
    if std::mem::take(&mut state.playing) {
        effects.push(Effect::StopTimer);
    }
    if let Some(review) = &mut state.review {
        review.leads = false;
    }
}

/// Pauses at a move.
pub fn seek(state: &mut ReplayState, to: usize, effects: &mut Vec<Effect>) {
    pause(state, effects);
    show(state, to);
}

/// Pauses at a move, and says what is there.
pub fn jump(state: &mut ReplayState, to: usize, effects: &mut Vec<Effect>) {
    seek(state, to, effects);
    state.announce(Announcement::Scene);
}

pub fn toggle(state: &mut ReplayState, effects: &mut Vec<Effect>) {
    if state.playing {
        jump(state, state.at, effects);
    } else if let Some(recording) = state.require() {
        seek(state, if state.at == recording.moves() { 0 } else { state.at }, effects);
        state.playing = true;
        schedule(state, effects);
    }
}

pub fn tick(state: &mut ReplayState, effects: &mut Vec<Effect>) {
    let to = state.at + state.speed().div_ceil(FRAMES_A_SECOND) as usize;
    if to < state.place().moves {
        show(state, to);
        schedule(state, effects);
    } else {
        jump(state, to, effects);
    }
}

fn schedule(state: &ReplayState, effects: &mut Vec<Effect>) {
    effects.push(Effect::StartTimer(1000 / state.speed().clamp(1, FRAMES_A_SECOND)));
}

fn show(state: &mut ReplayState, to: usize) {
    let from = state.at;
    (state.mode, state.blocked) = (Mode::Game, None);
    state.at = to.min(state.place().moves);
    state.turn = state.place().turn.filter(|_| state.at == from + 1);
}
