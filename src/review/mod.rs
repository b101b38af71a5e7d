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
use crate::input::BoardFocus;
use crate::library::preferences::Preferences;

/// The files in `locales/` that this page carries.
pub const WORDS: &[&str] = &["common", "study", "replay", "coach"];

pub fn start() {
    boot::start::<ReviewState>();
}

impl Page for ReviewState {
    fn new(preferences: Preferences) -> Self {
        let mut state = Self::default();
        state.session.preferences = preferences;
        modes::refresh_scene(&mut state);
        state
    }

    fn preferences(&self) -> Preferences {
        self.session.preferences
    }

    fn title(&self) -> String {
        text::title(self.session.final_score())
    }

    fn connect(store: ReviewStore, focus: BoardFocus) {
        effects::connect(store, focus);
    }

    fn revive(store: ReviewStore) {
        effects::revive(store);
    }

    fn view() -> impl IntoView + 'static {
        view! { <Screen /> }
    }
}

/// Returns the page without a game, for the built page to show until the wasm arrives.
pub fn still() -> impl IntoView {
    ReviewStore::provide(ReviewState::new(Preferences::default()));
    BoardFocus::provide();
    view! { <Screen /> }
}
