//! The game's page.

mod autoplay;
mod below;
mod celebration;
mod controls;
mod dialogs;
mod more;
mod remember;
mod replay_link;
mod screen;
mod share;
mod stage;
#[cfg(test)]
mod tests;
mod toolbar;

use leptos::prelude::*;
use leptos_meta::{Html, Title, provide_meta_context};

use self::screen::Screen;
use crate::effects::game::GameEffects;
use crate::effects::{self, page, storage};
use crate::input::{self, BoardFocus};
use crate::model::game::GameState;
use crate::store::Store;
use crate::text;

type GameStore = Store<GameState>;

/// Starts the game in a browser.
pub fn start() {
    page::mount(|| {
        provide_meta_context();
        let preferences = storage::load_preferences().unwrap_or_default();
        let store =
            Store::provide(GameState::new(preferences, effects::share::has_sheet(), page::is_installed()));
        let focus = BoardFocus::provide();
        input::listen(store, focus);

        let send = move |msg| store.dispatch(msg);
        let runner = GameEffects::new(send, focus);
        store.run_effects_with(move |effect| runner.run(effect));
        effects::game::start(send);

        let title = store.select(|state| text::game::title(state.snapshot()));
        let preferences = store.select(|state| state.preferences.to_string());
        view! {
            <Title text=move || title.get() />
            <Html attr:data-preferences=preferences />
            <Screen />
        }
    });
}

/// Returns the game without its tiles, for the built page to show until the wasm arrives.
pub fn shell() -> impl IntoView {
    Store::provide(GameState::default());
    BoardFocus::provide();
    view! { <Screen /> }
}
