use leptos::prelude::*;

use crate::model::replay::{Effect, Opening, ReplayState};
use crate::store::Store;

pub type ReplayStore = Store<ReplayState>;

/// What the page knows of a mode while that mode is closed.
pub struct Entry {
    /// The same as `Mode::name`.
    pub name: &'static str,
    /// The mode's heading in the list of keys, and the sentences under it.
    pub title: fn() -> String,
    pub keys: fn() -> String,
    pub view: fn(Part) -> Option<AnyView>,
    /// Enters the mode if an address or a bookmark asks for it.
    pub open: Option<fn(&mut ReplayState, Opening, &mut Vec<Effect>)>,
}

/// A part of the replay page that a mode can fill. `style/replay.css` arranges them.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Part {
    /// The card at the head of the page.
    Lead,
    /// It lies over the board.
    OnBoard,
    /// The buttons beside the board.
    MainButtons,
    /// It lies between the board and the comment.
    Palette,
    /// The buttons after the comment.
    OtherButtons,
    /// It takes the height that is left on the first screen.
    Chart,
    /// It comes after the first screen.
    Below,
}
