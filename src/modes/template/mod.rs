//! A mode to copy: see `docs/how-to.md`. It slides the tiles and adds none. It borrows Set up's words.

mod keys;
mod messages;
mod state;
mod update;
mod view;

pub use self::messages::TemplateMsg;
use self::state::Template;
use super::entry::Entry;
use crate::model::replay::{Mode, ModeInput, ModeMsg, Scene, Session};
use crate::text::t;

/// `title` and `keys` go in the list of keys. `open` is for a mode that an address can ask for.
pub const ENTRY: Entry =
    Entry { name: "template", title: || t!(set_up), keys: || t!(set_up_keys), view: view::view, open: None };

impl Mode for Template {
    fn name(&self) -> &'static str {
        ENTRY.name
    }

    /// A scene without `saying` is taken to be waiting for the coach.
    fn scene(&self, _: &Session) -> Scene {
        Scene::of(self.snapshot).saying(t!(set_up), t!(set_up_keys))
    }

    /// Swipes, the direction buttons and any direction key that `keys` leaves all arrive as a `Move`.
    fn meaning(&self, input: ModeInput) -> Option<Box<dyn ModeMsg>> {
        Some(Box::new(match input {
            ModeInput::Key(press) => keys::meaning(press)?,
            ModeInput::Move(direction) => TemplateMsg::Slide(direction),
            _ => return None,
        }))
    }
}
