//! Starts any page in a browser, and does for it what all pages need.

use std::panic;

use leptos::ev;
use leptos::prelude::*;
use leptos_meta::{Html, Title, provide_meta_context};

use crate::browser::page;
use crate::input::{self, BoardFocus, on_window};
use crate::library::preferences::Preferences;
use crate::library::storage;
use crate::model::Model;
use crate::store::Store;

/// The id of the element that holds a page's messages.
pub const CATALOGUE: &str = "catalogue";

/// Joins a page's model to the browser.
pub trait Page: Model<Msg: From<Preferences>> + Sized {
    /// Returns the state before anything has happened.
    fn new(preferences: Preferences) -> Self;

    fn preferences(&self) -> Preferences;

    fn title(&self) -> String;

    /// Starts to carry out the page's effects, and sends the messages that open it.
    fn connect(store: Store<Self>, focus: BoardFocus);

    /// Catches up after Back has restored the page from the browser's cache.
    fn revive(store: Store<Self>);

    fn view() -> impl IntoView + 'static;
}

/// Replaces the built HTML with the live page. Both have the same size, so nothing shifts.
pub fn start<P: Page>() {
    panic::set_hook(Box::new(|info| {
        console_error_panic_hook::hook(info);
        page::tell_loader("game-panic");
    }));
    #[cfg(target_arch = "wasm32")]
    crate::text::messages::use_language(
        page::data(CATALOGUE).unwrap_or_default(),
        catalogue::Browser::new(page::language()),
    );
    page::mount(|| {
        provide_meta_context();
        let store = Store::provide(P::new(storage::load_preferences().unwrap_or_default()));
        let focus = BoardFocus::provide();
        input::listen(focus, move |press| store.takes(press), move |input| store.dispatch(input));
        P::connect(store, focus);

        // Another tab may change the preferences, also while this page is in the browser's cache.
        let read_preferences = move || _ = storage::load_preferences().map(|stored| store.dispatch(stored));
        on_window(ev::storage, move |_| read_preferences());
        on_window(ev::pageshow, move |event| {
            if event.persisted() {
                P::revive(store);
                read_preferences();
            }
        });

        let title = store.select(P::title);
        let preferences = store.select(|state| state.preferences().to_string());
        view! {
            <Title text=move || title.get() />
            <Html attr:data-preferences=preferences />
            {P::view()}
        }
    });
}
