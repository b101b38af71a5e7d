//! The game's page.

mod messages;
mod more;
mod screen;
mod share;
mod stage;
mod toolbar;

use leptos::prelude::*;
use leptos_meta::{Html, Title, provide_meta_context};

use self::screen::Screen;
use crate::components::BoardFocus;
use crate::effects::game::GameEffects;
use crate::effects::{self, page, storage};
use crate::model::game::GameState;
use crate::store::GameStore;
use crate::text;

/// Starts the game in a browser.
pub fn start() {
    page::mount(|| {
        provide_meta_context();
        let store =
            GameStore::provide(GameState::new(storage::load_preferences(), effects::share::has_sheet()));
        let focus = BoardFocus::default();
        provide_context(focus);
        focus.take_on_load();

        let send = move |msg| store.dispatch(msg);
        let runner = GameEffects::new(send, move || focus.give_back());
        store.run_effects_with(move |effect| runner.run(effect));
        effects::game::listen(send);
        send(effects::game::started());

        let preferences = store.select(|state| state.preferences.to_string());
        view! {
            <Title text=move || text::game::title(store.status.get(), store.tally.get().score) />
            <Html attr:data-preferences=move || preferences.get() />
            <Screen />
        }
    });
}

/// The game before it has tiles, for the built page to show until the wasm arrives.
pub fn shell() -> impl IntoView {
    GameStore::provide(GameState::default());
    provide_context(BoardFocus::default());
    view! { <Screen /> }
}
