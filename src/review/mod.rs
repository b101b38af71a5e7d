//! The review board, which is the page at `replay/`. `modes/` has the things that its board is used for.

mod effects;
mod model;
mod modes;
#[cfg(test)]
mod tests;
mod text;
mod view;

use leptos::prelude::*;

use self::model::state::{ReviewState, ReviewStore};
pub use self::view::ModeKeys;
use self::view::Screen;
use crate::boot::{self, Page};
use crate::frame::Frame;
use crate::input::BoardFocus;
use crate::library::{Connection, Library, Query};

/// The files in `locales/` that this page carries.
pub const WORDS: &[&str] = &["common", "study", "replay", "coach"];

pub fn start() {
    boot::start::<ReviewState>();
}

impl Page for ReviewState {
    const TO_GAME: &'static str = "../";

    fn new(library: Library) -> Self {
        let mut state = Self::default();
        state.session.library = library;
        modes::refresh_scene(&mut state);
        state
    }

    fn title(&self) -> String {
        text::title(self)
    }

    fn query() -> Query {
        Query::Everything
    }

    fn connect(store: ReviewStore, focus: BoardFocus, library: Connection) {
        effects::connect(store, focus, library);
    }

    fn revive(store: ReviewStore, library: &Connection) {
        effects::revive(store, library);
    }

    fn view() -> impl IntoView + 'static {
        view! { <Screen /> }
    }
}

/// Returns the page without a game, for the built page to show until the wasm arrives.
pub fn still() -> impl IntoView {
    Frame::provide(ReviewStore::new(ReviewState::new(Library::default())), ReviewState::TO_GAME);
    BoardFocus::provide();
    view! { <Screen /> }
}
