use super::messages::TemplateMsg;
use crate::model::keys::{Key, KeyPress};

pub fn meaning(press: KeyPress) -> Option<TemplateMsg> {
    (press.key == Key::Restart).then_some(TemplateMsg::Reset)
}
