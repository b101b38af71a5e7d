//! The built page around the app: its settings, its loader, and the place to mount in.

use leptos::prelude::*;
use leptos::task::{spawn_local, tick};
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

/// Returns what `src/scripts/head.js` has found of how the page was reached: `fresh`, `reload` or `return`.
pub fn arrival() -> String {
    find("html").and_then(|html| html.get_attribute("data-arrival")).unwrap_or_default()
}

/// Returns whether the browser has offered to install the site.
pub fn can_install() -> bool {
    find("html[data-installable]").is_some()
}

pub fn is_installed() -> bool {
    matches!(window().match_media("(display-mode: standalone)"), Ok(Some(query)) if query.matches())
}

pub fn scroll_to_top() {
    window().scroll_to_with_x_and_y(0.0, 0.0);
}

/// Gives the focus to an element once the view has caught up, and opens any `<details>` around it.
pub fn focus_soon(selector: &'static str) {
    spawn_local(async move {
        tick().await;
        let Some(element) = find(selector) else { return };
        _ = element.closest("details").ok().flatten().map(|details| details.set_attribute("open", ""));
        _ = element.focus();
    });
}

fn find(selector: &str) -> Option<HtmlElement> {
    Some(document().query_selector(selector).ok()??.unchecked_into())
}
