//! The built page around the app: its settings, its loader, and the place to mount in.

use leptos::prelude::*;
use wasm_bindgen::JsCast;
use web_sys::{Event, HtmlElement};

/// Puts a view in place of the built page's `#app`.
pub fn mount<V: IntoView + 'static>(view: impl FnOnce() -> V + 'static) {
    if let Some(root) = find("#app") {
        root.set_text_content(None);
        leptos::mount::mount_to(root, view).forget();
    }
}

#[cfg(target_arch = "wasm32")]
pub fn language() -> String {
    find("html").map(|html| html.lang()).unwrap_or_default()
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
