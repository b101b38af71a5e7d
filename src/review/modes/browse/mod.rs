//! Browse: stepping through the open game, playing it back, and reading its review.

mod chart;
mod plot;
pub mod scene;
mod summary;
mod timeline;
pub mod view;

use engine::Direction::{self, Down, Left, Right, Up};

use self::scene::{next_mistake, pointed_at, previous_mistake};
use crate::input::keys::{Key, KeyPress};
use crate::review::model::effect::Effect;
use crate::review::model::reviewing;
use crate::review::model::session::{Playback, Unsaid};
use crate::review::model::state::{ModeInput, ReviewState};
use crate::review::modes::what_if;
use crate::review::text::summary::spoken as spoken_summary;
use crate::text::t;

#[derive(Clone, Copy, Debug)]
pub enum BrowseMsg {
    /// Goes to a move silently, because the slider speaks for itself.
    Seek(usize),
    /// Goes to a move, and says what is there.
    Jump(usize),
    /// Jumps, from a button that may be far below the board.
    JumpAndScroll(usize),
    /// A press on the chart, at this share of its width.
    PressChart(f64),
    Step(isize),
    /// The game's own move only steps forward. Any other opens a what-if line.
    Move(Direction),

    TogglePlayback,
    /// The speed is in moves a second.
    SetSpeed(u32),
    Tick,

    Review,
    CancelReview,
    ReviewFinished,
    ShowSummary,
    ShowAllMoves,
    NextMistake,
    PreviousMistake,
}

/// The arrows, which have no symbol, step through the game. W, A, S and D still push the tiles.
fn key_meaning(press: KeyPress) -> Option<BrowseMsg> {
    match (press.key, press.symbol) {
        (Key::Move(Left | Down), None) | (Key::Undo, _) => Some(BrowseMsg::Step(-1)),
        (Key::Move(Right | Up), None) => Some(BrowseMsg::Step(1)),
        (Key::PageDown, _) => Some(BrowseMsg::Step(-10)),
        (Key::PageUp, _) => Some(BrowseMsg::Step(10)),
        (Key::Home, _) => Some(BrowseMsg::Jump(0)),
        (Key::End, _) => Some(BrowseMsg::Jump(usize::MAX)),
        (_, Some('n')) => Some(BrowseMsg::NextMistake),
        (_, Some('p')) => Some(BrowseMsg::PreviousMistake),
        (Key::Space, _) if !press.held => Some(BrowseMsg::TogglePlayback),
        _ => None,
    }
}

pub fn meaning(input: ModeInput) -> Option<BrowseMsg> {
    Some(match input {
        ModeInput::Key(press) => key_meaning(press)?,
        ModeInput::Move(direction) => BrowseMsg::Move(direction),
        ModeInput::Step(moves) => BrowseMsg::Step(moves),
        ModeInput::Tick => BrowseMsg::Tick,
        ModeInput::ReviewFinished => BrowseMsg::ReviewFinished,
    })
}

/// At a faster pace a slide would not finish, so several moves are shown at once instead.
const FRAMES_A_SECOND: u32 = 25;

pub fn update(state: &mut ReviewState, msg: BrowseMsg, effects: &mut Vec<Effect>) {
    match msg {
        BrowseMsg::Seek(to) => seek(state, to, effects),
        BrowseMsg::Jump(to) => jump(state, to, effects),
        BrowseMsg::JumpAndScroll(to) => {
            jump(state, to, effects);
            effects.extend([Effect::ScrollToTop, Effect::FocusBoard]);
        }
        BrowseMsg::PressChart(share) => {
            update(state, BrowseMsg::JumpAndScroll(pointed_at(&state.session, share)), effects);
        }
        BrowseMsg::Step(moves) => jump(state, state.session.at.saturating_add_signed(moves), effects),
        BrowseMsg::Move(direction) => make_move(state, direction, effects),

        BrowseMsg::TogglePlayback => toggle_playback(state, effects),
        BrowseMsg::SetSpeed(speed) => state.session.playback.speed = speed,
        BrowseMsg::Tick => tick(state, effects),

        BrowseMsg::Review => {
            reviewing::begin(&mut state.session, effects);
            if state.session.review.is_some() {
                state.session.say(t!(said_reviewing));
                effects.extend([Effect::ScrollToTop, Effect::FocusBoard]);
            }
        }
        BrowseMsg::CancelReview => {
            reviewing::discard(&mut state.session, effects);
            state.return_to_browsing(effects);
            state.session.say(t!(said_review_cancelled));
            effects.push(Effect::FocusBoard);
        }
        BrowseMsg::ReviewFinished => finish_review(state),
        BrowseMsg::ShowSummary => {
            state.return_to_browsing(effects);
            state.session.show_summary();
            state.session.say(spoken_summary(&state.session));
            effects.extend([Effect::ScrollToTop, Effect::FocusBoard]);
        }
        BrowseMsg::ShowAllMoves => update(state, BrowseMsg::JumpAndScroll(state.session.at), effects),
        BrowseMsg::NextMistake => go_to_mistake(state, next_mistake(&state.session), effects),
        BrowseMsg::PreviousMistake => go_to_mistake(state, previous_mistake(&state.session), effects),
    }
}

/// Pauses at a move, and leaves any what-if line.
fn seek(state: &mut ReviewState, to: usize, effects: &mut Vec<Effect>) {
    state.return_to_browsing(effects);
    show(state, to);
}

fn jump(state: &mut ReviewState, to: usize, effects: &mut Vec<Effect>) {
    seek(state, to, effects);
    state.session.announce_scene();
}

fn show(state: &mut ReviewState, to: usize) {
    let session = &mut state.session;
    let from = session.at;
    session.at = to.min(session.place().moves);
    session.turn = session.place().turn.filter(|_| session.at == from + 1);
}

fn make_move(state: &mut ReviewState, direction: Direction, effects: &mut Vec<Effect>) {
    let session = &mut state.session;
    if session.review.is_none() {
        reviewing::begin(session, effects);
    }
    let at = session.at;
    if session.game_move(at).is_some_and(|(_, played)| played == Some(direction)) {
        jump(state, at + 1, effects);
    } else {
        what_if::branch_off(state, direction, effects);
    }
}

fn toggle_playback(state: &mut ReviewState, effects: &mut Vec<Effect>) {
    let at = state.session.at;
    if state.session.playback.playing {
        return jump(state, at, effects);
    }
    let Some(recording) = state.session.require_game() else { return };
    seek(state, if at == recording.moves() { 0 } else { at }, effects);
    state.session.playback.playing = true;
    // A screen reader stays quiet during playback.
    state.session.unsaid = Unsaid::Nothing;
    effects.push(next_tick(state.session.playback.speed));
}

fn tick(state: &mut ReviewState, effects: &mut Vec<Effect>) {
    let Playback { playing: true, speed } = state.session.playback else { return };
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

fn finish_review(state: &mut ReviewState) {
    if !state.is_browsing() {
        return;
    }
    if state.session.shows_summary() {
        state.session.show_summary();
    }
    state.session.say(spoken_summary(&state.session));
}

fn go_to_mistake(state: &mut ReviewState, mistake: Option<usize>, effects: &mut Vec<Effect>) {
    match mistake {
        Some(at) => jump(state, at, effects),
        None if state.session.review.is_none() => state.session.say(t!(said_review_first)),
        None => state.session.say(t!(said_no_mistake)),
    }
}
