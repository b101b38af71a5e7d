//! Opens the run that the page's fragment names.

use std::cell::RefCell;

use leptos::prelude::*;
use saved::Address;
use wasm_bindgen::JsValue;
use web_sys::Event as PageEvent;

use crate::browser;
use crate::store::Store;
use crate::visit::Event;

thread_local! {
    /// The fragment that the run in hand came from.
    static SOURCE: RefCell<String> = const { RefCell::new(String::new()) };
}

/// Opens the address now, and whenever it changes.
pub fn follow(store: Store) {
    open(store);
    browser::listen("hashchange", move |_: PageEvent| {
        // Back from an anchor such as #faq returns to the run's own entry, which is no new request.
        let visited =
            window().history().and_then(|history| history.state()).is_ok_and(|state| !state.is_null());
        let fragment = browser::fragment();
        let returned = fragment.is_empty() || (visited && SOURCE.with_borrow(|source| *source == fragment));
        if returned || open(store) {
            browser::focus_board();
        }
    });
}

fn open(store: Store) -> bool {
    let fragment = browser::fragment();
    match Address::parse(&fragment) {
        Ok(None) => return false,
        Ok(Some(address)) => {
            store.dispatch(Event::Open(address.open(browser::fresh_seed())));
            mark(fragment, None);
        }
        Err(error) => store.notices.alert.set(format!("This address cannot be opened. {error}")),
    }
    window().scroll_to_with_x_and_y(0.0, 0.0);
    true
}

/// Marks this history entry as the source of the run in hand, and perhaps rewrites its address.
fn mark(fragment: String, url: Option<&str>) {
    _ = window().history().and_then(|history| history.replace_state_with_url(&JsValue::TRUE, "", url));
    SOURCE.set(fragment);
}

/// Makes the address name the run in hand, without opening it again.
pub fn name(fragment: &str) {
    mark(fragment.into(), Some(fragment));
}

/// Clears a fragment that names a run which is no longer in hand.
pub fn forget() {
    SOURCE.take();
    if Address::is_named_by(&browser::fragment()) {
        let here = window().location().href().unwrap_or_default();
        mark(String::new(), here.split('#').next());
    }
}
