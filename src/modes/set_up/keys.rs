use super::messages::Edit;
use crate::model::keys::{Key, KeyPress};

/// The arrows, which have no symbol, move the cursor. W, A, S and D still push the tiles.
pub fn meaning(press: KeyPress) -> Option<Edit> {
    match (press.key, press.symbol) {
        (Key::Move(direction), None) => Some(Edit::MoveCursor(direction)),
        (_, Some(digit @ '0'..='9')) => Some(Edit::Type(digit)),
        (Key::Erase, _) => Some(Edit::Put(None)),
        (Key::Faster | Key::Space | Key::Enter, _) => Some(Edit::Double),
        (Key::Slower, _) => Some(Edit::Halve),
        (Key::Undo, _) => Some(Edit::Undo),
        _ => None,
    }
}
