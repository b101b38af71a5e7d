use engine::Direction;

use super::messages::GameMsg;
use super::mistakes;
use super::state::GameMode;
use crate::model::replay::{Effect, ModeMsg, ReplayState};
use crate::modes::what_if;
use crate::text::replay::summary;
use crate::text::t;

/// At a faster pace a slide would not finish, so several moves are shown at once instead.
const FRAMES_A_SECOND: u32 = 25;

impl ModeMsg for GameMsg {
    fn update(&self, state: &mut ReplayState, effects: &mut Vec<Effect>) {
        match *self {
            Self::Seek(to) => seek(state, to, effects),
            Self::Jump(to) => jump(state, to, effects),
            Self::JumpAndScroll(to) => {
                jump(state, to, effects);
                effects.extend([Effect::ScrollToTop, Effect::FocusBoard]);
            }
            Self::PressChart(share) => {
                Self::JumpAndScroll(mistakes::pointed_at(&state.session, share)).update(state, effects);
            }
            Self::Step(moves) => jump(state, state.session.at.saturating_add_signed(moves), effects),
            Self::Move(direction) => make_move(state, direction, effects),

            Self::TogglePlayback => toggle_playback(state, effects),
            Self::SetSpeed(speed) => {
                if let Some((game, _)) = state.mode_mut::<GameMode>() {
                    game.speed = speed;
                }
            }
            Self::Tick => tick(state, effects),

            Self::Review => {
                state.session.begin_review(effects);
                if state.session.review.is_some() {
                    state.session.say(t!(said_reviewing));
                    effects.extend([Effect::ScrollToTop, Effect::FocusBoard]);
                }
            }
            Self::CancelReview => {
                state.session.discard_review(effects);
                state.return_to_game(effects);
                state.session.say(t!(said_review_cancelled));
                effects.push(Effect::FocusBoard);
            }
            Self::ReviewFinished => finish_review(state),
            Self::ShowSummary => {
                state.return_to_game(effects);
                state.session.show_summary();
                state.session.say(summary::spoken(&state.session));
                effects.extend([Effect::ScrollToTop, Effect::FocusBoard]);
            }
            Self::ShowAllMoves => Self::JumpAndScroll(state.session.at).update(state, effects),
            Self::NextMistake => go_to_mistake(state, mistakes::next(&state.session), effects),
            Self::PreviousMistake => go_to_mistake(state, mistakes::previous(&state.session), effects),
        }
    }
}

/// Pauses at a move, and leaves any what-if line.
fn seek(state: &mut ReplayState, to: usize, effects: &mut Vec<Effect>) {
    state.return_to_game(effects);
    show(state, to);
}

fn jump(state: &mut ReplayState, to: usize, effects: &mut Vec<Effect>) {
    seek(state, to, effects);
    state.announce_scene();
}

fn show(state: &mut ReplayState, to: usize) {
    let session = &mut state.session;
    let from = session.at;
    session.at = to.min(session.place().moves);
    session.turn = session.place().turn.filter(|_| session.at == from + 1);
}

fn make_move(state: &mut ReplayState, direction: Direction, effects: &mut Vec<Effect>) {
    let session = &mut state.session;
    if session.review.is_none() {
        session.begin_review(effects);
    }
    let at = session.at;
    if session.game_move(at).is_some_and(|(_, played)| played == Some(direction)) {
        jump(state, at + 1, effects);
    } else {
        what_if::branch_off(state, direction, effects);
    }
}

fn toggle_playback(state: &mut ReplayState, effects: &mut Vec<Effect>) {
    let at = state.session.at;
    if state.mode::<GameMode>().is_some_and(|game| game.playing) {
        return jump(state, at, effects);
    }
    let Some(recording) = state.session.require_game() else { return };
    seek(state, if at == recording.moves() { 0 } else { at }, effects);
    if let Some((game, session)) = state.mode_mut::<GameMode>() {
        game.playing = true;
        // A screen reader stays quiet during playback.
        session.owes_comment = false;
        effects.push(next_tick(game.speed));
    }
}

fn tick(state: &mut ReplayState, effects: &mut Vec<Effect>) {
    let Some(&GameMode { playing: true, speed }) = state.mode() else { return };
    let to = state.session.at + speed.div_ceil(FRAMES_A_SECOND) as usize;
    if to < state.session.place().moves {
        show(state, to);
        effects.push(next_tick(speed));
    } else {
        jump(state, to, effects);
    }
}

fn next_tick(speed: u32) -> Effect {
    Effect::StartTimer(1000 / speed.clamp(1, FRAMES_A_SECOND))
}

fn finish_review(state: &mut ReplayState) {
    if !state.is_in_game() {
        return;
    }
    if state.session.shows_summary() {
        state.session.show_summary();
    }
    state.session.say(summary::spoken(&state.session));
}

fn go_to_mistake(state: &mut ReplayState, mistake: Option<usize>, effects: &mut Vec<Effect>) {
    match mistake {
        Some(at) => jump(state, at, effects),
        None if state.session.review.is_none() => state.session.say(t!(said_review_first)),
        None => state.session.say(t!(said_no_mistake)),
    }
}
