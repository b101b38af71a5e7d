//! Each page's state and its `update`. There is no Leptos and no browser here.

pub mod announced;
pub mod blocked;
pub mod coach;
pub mod game;
pub mod keys;
pub mod learn;
pub mod pointers;
pub mod preferences;
pub mod records;
pub mod replay;
pub mod snapshot;
pub mod tone;
pub mod visit;

use engine::Direction;

use self::keys::KeyPress;

/// A page's whole state.
pub trait Model: Send + Sync + 'static {
    /// Something that happened.
    type Msg: From<Input>;
    /// Something for the outside world to do.
    type Effect;

    /// The only way that the state changes.
    fn update(&mut self, msg: Self::Msg) -> Vec<Self::Effect>;

    /// Returns whether the page uses a key, so that the browser must not act on it too.
    fn takes(&self, press: KeyPress) -> bool;
}

/// What a player does to a board, on any page. A button sends a message of its own instead.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Input {
    Key(KeyPress),
    Swipe(Direction),
    /// A finger, pen or mouse has come down on the board.
    BoardTouched,
}
