//! The built page around the app: its settings, its loader, and the place to mount in.

use std::panic;

use leptos::prelude::*;
use wasm_bindgen::JsCast;
use web_sys::{Event, HtmlElement};

/// Replaces the built HTML with the live page. Both have the same size, so nothing shifts.
pub fn mount<V: IntoView + 'static>(page: impl FnOnce() -> V + 'static) {
    panic::set_hook(Box::new(|info| {
        console_error_panic_hook::hook(info);
        tell_loader("game-panic");
    }));
    #[cfg(target_arch = "wasm32")]
    crate::text::messages::use_language(
        data("catalogue").unwrap_or_default(),
        catalogue::Browser::new(find("html").map(|html| html.lang()).unwrap_or_default()),
    );
    if let Some(root) = find("#app") {
        root.set_text_content(None);
        leptos::mount::mount_to(root, page).forget();
    }
}

/// Returns the text of the data element with that id.
pub fn data(id: &str) -> Option<String> {
    find(&format!("script#{id}"))?.text_content()
}

/// Sends an event to `src/scripts/loader.js`.
pub fn tell_loader(name: &str) {
    if let Ok(event) = Event::new(name) {
        _ = window().dispatch_event(&event);
    }
}

/// Returns the content of `<meta name="…">`.
pub fn setting(name: &str) -> String {
    find(&format!("meta[name={name}]")).and_then(|meta| meta.get_attribute("content")).unwrap_or_default()
}

/// Returns the same, and empties it.
pub fn take_setting(name: &str) -> String {
    let content = setting(name);
    _ = find(&format!("meta[name={name}]")).map(|meta| meta.remove_attribute("content"));
    content
}

/// Returns whether the player came back to a history entry that has lost its state.
pub fn has_lost_state() -> bool {
    find("html[data-lost-state]").is_some()
}

pub fn is_installed() -> bool {
    matches!(window().match_media("(display-mode: standalone)"), Ok(Some(query)) if query.matches())
}

pub fn scroll_to_top() {
    window().scroll_to_with_x_and_y(0.0, 0.0);
}

/// Opens a `<details>`, and gives the focus to an element in it, which brings that into view.
pub fn unfold(details: &str, inner: &str) {
    _ = find(details).map(|details| details.set_attribute("open", ""));
    _ = find(inner).map(|element| element.focus());
}

fn find(selector: &str) -> Option<HtmlElement> {
    Some(document().query_selector(selector).ok()??.unchecked_into())
}
