//! What a key does on the game's page.

use engine::Status;

use super::assist;
use super::command::{Command, Pace};
use super::messages::Effect;
use super::notices::Announcement;
use super::state::GameState;
use crate::input::keys::{Key, KeyPress};

pub const fn takes(press: KeyPress) -> bool {
    press.on_board
        && match press.key {
            Key::Space => press.held || !press.on_button,
            Key::Enter => press.held,
            key => is_game_key(key),
        }
}

pub const fn is_game_key(key: Key) -> bool {
    matches!(key, Key::Move(_) | Key::Undo | Key::Redo | Key::Restart | Key::Hint | Key::Read(_))
}

/// Handles keys that only read the board or stop Autoplay. Returns the command for any other key.
pub fn press(state: &mut GameState, press: KeyPress, effects: &mut Vec<Effect>) -> Option<Command> {
    let KeyPress { key, held, on_board, on_button, .. } = press;
    if state.autoplay {
        match (key, state.pace) {
            (Key::Faster, Pace::Slow) | (Key::Slower, Pace::Fast) => {
                return Some(Command::SetPace(Pace::Normal));
            }
            (Key::Faster, _) => return Some(Command::SetPace(Pace::Fast)),
            (Key::Slower, _) => return Some(Command::SetPace(Pace::Slow)),
            // These keys are needed to reach and press Autoplay's speed buttons.
            (Key::MoveFocus, _) => {}
            (Key::Enter | Key::Space, _) if on_button => {}
            _ => _ = assist::stop_autoplay(state, effects),
        }
    }
    let in_dialog = state.snapshot().status != Status::Playing;
    match key {
        _ if !on_board || (held && in_dialog) => None,
        Key::Move(direction) => Some(Command::Move(direction)),
        Key::Undo => Some(Command::Undo),
        Key::Redo => Some(Command::Redo),
        _ if held => None,
        Key::Restart => Some(Command::Restart),
        Key::Hint => Some(Command::Hint),
        Key::Read(reading) => {
            state.announce(Announcement::Reading(reading, state.snapshot()));
            None
        }
        _ => None,
    }
}
