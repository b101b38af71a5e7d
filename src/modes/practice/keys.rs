use super::messages::PracticeMsg;
use super::state::Practice;
use crate::model::keys::{Key, KeyPress};

pub fn meaning(practice: &Practice, press: KeyPress) -> Option<PracticeMsg> {
    match (press.key, press.symbol) {
        (Key::Undo, _) => Some(PracticeMsg::TakeBack),
        _ if press.held => None,
        (Key::Hint, _) => Some(PracticeMsg::ShowAnswer),
        (_, Some('n')) => Some(PracticeMsg::Next),
        (Key::Space | Key::Enter, _) if practice.revealed => Some(PracticeMsg::Next),
        _ => None,
    }
}
