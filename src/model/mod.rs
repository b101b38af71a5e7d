//! Each page's state and its `update`. There is no Leptos and no browser here.

pub mod coach;
pub mod game;
pub mod keys;
pub mod preferences;
pub mod replay;
pub mod snapshot;

/// A page's whole state.
pub trait Model {
    /// Something that happened.
    type Msg;
    /// Something for the outside world to do.
    type Effect;

    /// The only way that the state changes.
    fn update(&mut self, msg: Self::Msg) -> Vec<Self::Effect>;
}
