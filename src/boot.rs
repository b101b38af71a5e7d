//! Starts any page in a browser, and does for it what all pages need.

use std::panic;

use any_spawner::Executor;
use gloo_timers::future::TimeoutFuture;
use leptos::ev;
use leptos::prelude::*;
use leptos::task::spawn_local;
use leptos_meta::{Html, Title, provide_meta_context};

use crate::browser::{address, entropy, page};
use crate::frame::Frame;
use crate::input::{self, BoardFocus, on_window};
use crate::library::preferences::Choice;
use crate::library::{Connection, Library, LibraryMsg, Query, Request, picture};
use crate::model::{Model, ShowMenu};
use crate::store::Store;

/// The id of the element that holds a page's messages.
pub const CATALOGUE: &str = "catalogue";

/// Joins a page's model to the browser.
pub trait Page: Model + Sized {
    /// The way from this page to the game's.
    const TO_GAME: &'static str;

    /// Returns the state before anything has happened.
    fn new(library: Library) -> Self;

    fn title(&self) -> String;

    /// Returns the part of the library that is read before the page opens.
    fn query() -> Query;

    /// Starts to carry out the page's effects, and sends the messages that open it.
    fn connect(store: Store<Self>, focus: BoardFocus, library: Connection);

    /// Catches up after Back has restored the page from the browser's cache.
    fn revive(_store: Store<Self>, _library: &Connection) {}

    fn view() -> impl IntoView + 'static;
}

/// Reads the library, and then replaces the built HTML with the live page.
pub fn start<P: Page>() {
    panic::set_hook(Box::new(|info| {
        console_error_panic_hook::hook(info);
        page::tell_loader("game-panic");
    }));
    #[cfg(target_arch = "wasm32")]
    crate::text::messages::use_language(
        &page::data(CATALOGUE).unwrap_or_default(),
        catalogue::Browser::new(page::language()),
    );
    // Leptos does this as it mounts, and the library is read before that.
    _ = Executor::init_wasm_bindgen();

    let store = Store::new(P::new(Library::new(entropy::fresh_seed().0)));
    let library = Connection::new(move |msg| store.dispatch(msg));
    let preferences = library.preferences();
    store.dispatch(LibraryMsg::PreferencesRead(preferences));
    if page::is_installed() && !preferences.remember && !preferences.asked {
        library.run(Request::Prefer(Choice::Remember(true)));
    }
    library.run(Request::Migrate);
    library.run(Request::Read(P::query()));
    library.clone().then(move || {
        page::mount(move || open(store, library));
        page::tell_loader("game-mounted");
    });
}

fn open<P: Page>(store: Store<P>, library: Connection) -> impl IntoView + 'static {
    provide_meta_context();
    Frame::provide(store, P::TO_GAME);
    let focus = BoardFocus::provide();
    // This comes first, because it keeps a menu's own history entry from the page.
    on_window(ev::popstate, move |event| {
        if address::leave_menu_entry(&event) {
            store.dispatch(ShowMenu(None));
        }
    });
    input::listen(focus, move |press| store.takes(press), move |input| store.dispatch(input));
    P::connect(store, focus, library.clone());
    leave_pictures(store, library.clone());
    follow_other_pages(store, library);

    let title = store.select(P::title);
    let preferences = store.select(|state| state.library().preferences.to_string());
    view! {
        <Title text=move || title.get() />
        <Html attr:data-preferences=preferences />
        {P::view()}
    }
}

/// Whenever the page goes out of view, it leaves what the next one needs to paint the game at once.
fn leave_pictures<P: Page>(store: Store<P>, library: Connection) {
    // The memo is computed only when it is read, so this costs a move nothing.
    let pictures = store.select(|state| picture::pictures(state.library()));
    let leave = move || {
        library.set_pictures(&if document().hidden() { pictures.get_untracked() } else { String::new() })
    };
    leave();
    on_window(ev::visibilitychange, move |_| leave());
}

/// Reads the library again whenever another tab, or a later page of this one, may have changed it, and
/// when a new day begins.
fn follow_other_pages<P: Page>(store: Store<P>, library: Connection) {
    let library = StoredValue::new_local(library);
    let refresh = move || library.get_value().refresh();
    spawn_local(async move {
        loop {
            let date = entropy::local_date();
            TimeoutFuture::new(entropy::rest_of_minute()).await;
            _ = (entropy::local_date() != date).then(refresh);
        }
    });
    on_window(ev::storage, move |_| refresh());
    window_event_listener(ev::focus, move |_| refresh());
    on_window(ev::visibilitychange, move |_| _ = (!document().hidden()).then(refresh));
    on_window(ev::pageshow, move |event| match library.get_value() {
        _ if !event.persisted() => {}
        library if library.is_stale_when_revived() => _ = location().reload(),
        library => {
            refresh();
            P::revive(store, &library);
        }
    });
}
