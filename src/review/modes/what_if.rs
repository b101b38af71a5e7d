//! What if: the player's own moves from any board of the game, each judged by the coach.

use engine::Direction::{self, Down, Left, Right, Up};
use engine::{Action, Seed};

use super::{comments, line};
use crate::input::keys::{Key, KeyPress};
use crate::review::model::effect::Effect;
use crate::review::model::scene::Scene;
use crate::review::model::session::Session;
use crate::review::model::state::{Mode, ModeInput, Opening, ReviewState, WhatIf};
use crate::text::{self, t};

#[derive(Clone, Copy, Debug)]
pub enum WhatIfMsg {
    Move(Direction),
    /// Makes the coach's move.
    PlayBest,
    /// Taking back the line's first move returns to the game.
    TakeBack,
}

/// The arrows, which have no symbol, step along the line. W, A, S and D still push the tiles.
fn key_meaning(press: KeyPress) -> Option<WhatIfMsg> {
    match (press.key, press.symbol) {
        (Key::Move(Left | Down), None) | (Key::Undo, _) => Some(WhatIfMsg::TakeBack),
        (Key::Move(Right | Up), None) => Some(WhatIfMsg::PlayBest),
        _ => None,
    }
}

pub fn meaning(input: ModeInput) -> Option<WhatIfMsg> {
    match input {
        ModeInput::Key(press) => key_meaning(press),
        ModeInput::Move(direction) => Some(WhatIfMsg::Move(direction)),
        ModeInput::Step(-1) => Some(WhatIfMsg::TakeBack),
        ModeInput::Step(1) => Some(WhatIfMsg::PlayBest),
        _ => None,
    }
}

pub fn scene(what_if: &WhatIf, session: &Session) -> Scene {
    Scene { label: t!(what_if), ..comments::on_line(&what_if.run.game, session) }
}

pub fn spoken_position(session: &Session) -> String {
    session.turn.as_ref().map_or_else(|| t!(said_taken_back), text::board::turn)
}

pub fn update(state: &mut ReviewState, msg: WhatIfMsg, effects: &mut Vec<Effect>) {
    match msg {
        WhatIfMsg::Move(direction) => play(state, direction),
        WhatIfMsg::PlayBest => {
            if let Some(best) = state.scene.best {
                play(state, best);
            }
        }
        WhatIfMsg::TakeBack => take_back(state, effects),
    }
}

/// Leaves the game at the board on show, with this move.
pub fn branch_off(state: &mut ReviewState, direction: Direction, effects: &mut Vec<Effect>) {
    let seed = state.session.fresh_seed();
    begin(state, seed, [direction], effects);
}

fn begin(
    state: &mut ReviewState,
    seed: Seed,
    moves: impl IntoIterator<Item = Direction>,
    effects: &mut Vec<Effect>,
) {
    let Some(mut run) = state.session.branch(seed) else { return };
    run.game.apply(Action::Continue);
    state.enter(Mode::WhatIf(WhatIf { left_at: run.game.tally().moves, run }), effects);
    moves.into_iter().for_each(|direction| play(state, direction));
}

pub fn bookmark(WhatIf { run, left_at }: &WhatIf) -> String {
    let played = run.game.played();
    let own =
        &played[played.len().saturating_sub(run.game.tally().moves.saturating_sub(*left_at) as usize)..];
    let digits: String = own.iter().map(|&direction| char::from(b'0' + direction as u8)).collect();
    format!("line {} {digits}", run.game.start().seed)
}

pub fn open(state: &mut ReviewState, opening: Opening, effects: &mut Vec<Effect>) {
    if let Opening::Bookmark(text) = opening
        && let Some((seed, digits)) = text.strip_prefix("line ").and_then(|line| line.split_once(' '))
        && let Ok(seed) = seed.parse()
    {
        let moves = digits.chars().filter_map(|digit| Some(Direction::ALL[digit.to_digit(4)? as usize]));
        begin(state, seed, moves, effects);
        state.session.turn = None;
    }
}

fn play(state: &mut ReviewState, direction: Direction) {
    let ReviewState { mode: Mode::WhatIf(what_if), session, .. } = state else { return };
    session.turn = line::play_on(&mut what_if.run.game, direction);
    state.session.announce_scene();
}

fn take_back(state: &mut ReviewState, effects: &mut Vec<Effect>) {
    let ReviewState { mode: Mode::WhatIf(what_if), session, .. } = state else { return };
    session.turn = None;
    if !line::take_back(&mut what_if.run.game) || what_if.run.game.tally().moves <= what_if.left_at {
        state.return_to_browsing(effects);
    }
    state.session.announce_scene();
}
