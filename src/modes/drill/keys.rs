use super::messages::DrillMsg;
use super::state::Drill;
use crate::model::keys::{Key, KeyPress};

pub fn meaning(drill: &Drill, press: KeyPress) -> Option<DrillMsg> {
    match press.key {
        Key::Undo => Some(DrillMsg::Undo),
        _ if press.held => None,
        Key::Restart => Some(DrillMsg::TryAgain),
        Key::Hint => Some(DrillMsg::ToggleCoach),
        Key::Space | Key::Enter if drill.ending.is_some() => Some(DrillMsg::TryAgain),
        _ => None,
    }
}
