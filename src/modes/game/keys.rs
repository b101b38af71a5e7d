use engine::Direction::{Down, Left, Right, Up};

use super::messages::GameMsg;
use crate::model::keys::{Key, KeyPress};

/// The arrows, which have no symbol, step through the game. W, A, S and D still push the tiles.
pub fn meaning(press: KeyPress) -> Option<GameMsg> {
    match (press.key, press.symbol) {
        (Key::Move(Left | Down), None) | (Key::Undo, _) => Some(GameMsg::Step(-1)),
        (Key::Move(Right | Up), None) => Some(GameMsg::Step(1)),
        (Key::PageDown, _) => Some(GameMsg::Step(-10)),
        (Key::PageUp, _) => Some(GameMsg::Step(10)),
        (Key::Home, _) => Some(GameMsg::Jump(0)),
        (Key::End, _) => Some(GameMsg::Jump(usize::MAX)),
        (_, Some('n')) => Some(GameMsg::NextMistake),
        (_, Some('p')) => Some(GameMsg::PreviousMistake),
        (Key::Space, _) if !press.held => Some(GameMsg::TogglePlayback),
        _ => None,
    }
}
