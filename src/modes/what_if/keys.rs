use engine::Direction::{Down, Left, Right, Up};

use super::messages::WhatIfMsg;
use crate::model::keys::{Key, KeyPress};

/// The arrows, which have no symbol, step along the line. W, A, S and D still push the tiles.
pub fn meaning(press: KeyPress) -> Option<WhatIfMsg> {
    match (press.key, press.symbol) {
        (Key::Move(Left | Down), None) | (Key::Undo, _) => Some(WhatIfMsg::TakeBack),
        (Key::Move(Right | Up), None) => Some(WhatIfMsg::PlayBest),
        _ => None,
    }
}
