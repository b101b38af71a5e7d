use super::messages::Msg;
use super::state::{ModeInput, ReplayState};
use crate::model::keys::{Key, KeyPress};

/// Returns a key's message. The open mode has the first say, and these keys work in every mode.
pub fn meaning(state: &ReplayState, press: KeyPress) -> Option<Msg> {
    if press.key == Key::Escape {
        return (!state.is_in_game()).then_some(Msg::Leave);
    }
    if !press.on_board {
        return None;
    }
    if let Some(msg) = state.meaning(ModeInput::Key(press)) {
        return Some(Msg::Mode(msg.into()));
    }
    match press.key {
        Key::Move(direction) => Some(ModeInput::Move(direction).into()),
        Key::Read(reading) => Some(Msg::Read(reading)),
        Key::Hint if !press.held => Some(Msg::SayComment),
        _ => None,
    }
}
