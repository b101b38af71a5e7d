//! The game's page.

#[cfg(not(target_arch = "wasm32"))]
mod app;
#[cfg(not(target_arch = "wasm32"))]
mod early_input;
mod effects;
#[cfg(not(target_arch = "wasm32"))]
mod guide;
mod model;
mod speaker;
#[cfg(test)]
mod tests;
mod text;
mod view;

use leptos::prelude::*;

#[cfg(not(target_arch = "wasm32"))]
pub use self::app::App;
#[cfg(not(target_arch = "wasm32"))]
pub use self::early_input::early_input;
use self::model::{GameState, GameStore};
use self::view::Screen;
use crate::boot::{self, Page};
use crate::browser::{page, share};
use crate::input::BoardFocus;
use crate::library::preferences::Preferences;

/// The files in `locales/` that this page carries.
pub const WORDS: &[&str] = &["common", "game"];

pub fn start() {
    boot::start::<GameState>();
}

impl Page for GameState {
    fn new(preferences: Preferences) -> Self {
        Self::new(preferences, share::has_sheet(), page::is_installed())
    }

    fn preferences(&self) -> Preferences {
        self.preferences
    }

    fn title(&self) -> String {
        text::title(self.snapshot())
    }

    fn connect(store: GameStore, focus: BoardFocus) {
        effects::connect(store, focus);
    }

    fn revive(store: GameStore) {
        effects::revive(store);
    }

    fn view() -> impl IntoView + 'static {
        view! { <Screen /> }
    }
}
