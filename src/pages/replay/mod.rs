//! The replay page. It has a wasm of its own, and shares the game's Board and Scoreboard.

mod action;
mod alert;
mod buttons;
mod chart;
mod comment;
mod editor;
mod lead;
mod opener;
mod picker;
mod plot;
mod screen;
mod stage;
#[cfg(test)]
mod tests;
mod timeline;

use leptos::prelude::*;
use leptos_meta::{Title, provide_meta_context};

use self::screen::Screen;
use crate::components::BoardFocus;
use crate::effects::replay::ReplayEffects;
use crate::effects::{self, page};
use crate::store::ReplayStore;
use crate::text;

/// Starts the replay page in a browser.
pub fn start() {
    page::mount(|| {
        provide_meta_context();
        let store = ReplayStore::provide();
        let focus = BoardFocus::default();
        provide_context(focus);
        focus.take_on_load();

        let send = move |msg| store.dispatch(msg);
        let runner = ReplayEffects::new(send, move || focus.give_back());
        store.run_effects_with(move |effect| runner.run(effect));
        effects::replay::listen(send);
        send(effects::replay::started());

        view! {
            <Title text=move || text::replay::title(store.final_score.get()) />
            <Screen />
        }
    });
}

/// The page before it has a game, for the built page to show until the wasm arrives.
pub fn shell() -> impl IntoView {
    ReplayStore::provide();
    provide_context(BoardFocus::default());
    view! { <Screen /> }
}
