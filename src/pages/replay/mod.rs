//! The replay page. It has a wasm of its own, and `crate::modes` fills its parts.

mod alert;
mod comment;
mod opener;
mod screen;
mod stage;
#[cfg(test)]
mod tests;

use leptos::prelude::*;
use leptos_meta::{Title, provide_meta_context};

use self::screen::Screen;
use crate::effects::replay::ReplayEffects;
use crate::effects::{self, page};
use crate::input::{self, BoardFocus};
pub use crate::modes::mode_keys;
use crate::store::Store;
use crate::{modes, text};

/// Starts the replay page in a browser.
pub fn start() {
    page::mount(|| {
        provide_meta_context();
        let store = Store::provide(modes::new_state());
        let focus = BoardFocus::provide();
        input::listen(store, focus);

        let send = move |msg| store.dispatch(msg);
        let runner = ReplayEffects::new(send, focus);
        store.run_effects_with(move |effect| runner.run(effect));
        effects::replay::start(send);

        let title = store.select(|state| text::replay::title(state.session.final_score()));
        view! {
            <Title text=move || title.get() />
            <Screen />
        }
    });
}

/// Returns the page without a game, for the built page to show until the wasm arrives.
pub fn shell() -> impl IntoView {
    Store::provide(modes::new_state());
    BoardFocus::provide();
    view! { <Screen /> }
}
