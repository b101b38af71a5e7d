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
use crate::library::{Connection, Library, Query};

/// The files in `locales/` that this page carries.
pub const WORDS: &[&str] = &["common", "game"];

pub fn start() {
    boot::start::<GameState>();
}

impl Page for GameState {
    const TO_GAME: &'static str = "";

    fn new(library: Library) -> Self {
        Self::new(library, share::has_sheet(), page::is_installed())
    }

    fn title(&self) -> String {
        text::title(self.snapshot())
    }

    fn query() -> Query {
        model::query(&effects::first_arrival())
    }

    fn connect(store: GameStore, focus: BoardFocus, library: Connection) {
        effects::connect(store, focus, library);
    }

    fn revive(store: GameStore, library: &Connection) {
        effects::revive(store, library);
    }

    fn view() -> impl IntoView + 'static {
        view! { <Screen /> }
    }
}
