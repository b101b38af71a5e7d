//! The few things that both pages ask of the browser.

use std::cell::Cell;
use std::panic;

use engine::Seed;
use leptos::prelude::*;
use wasm_bindgen::prelude::*;
use web_sys::{AddEventListenerOptions, Element, Event, FocusOptions, HtmlElement, MediaQueryList, js_sys};

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_name = setTimeout)]
    fn set_timeout(callback: &JsValue, milliseconds: u32) -> u32;
    #[wasm_bindgen(js_name = clearTimeout)]
    fn clear_timeout(timer: u32);
}

/// Logs a panic, and has the page's loader tell the player.
pub fn report_panics() {
    panic::set_hook(Box::new(|info| {
        console_error_panic_hook::hook(info);
        signal_loader("game-panic");
    }));
}

/// Sends an event to `src/scripts/loader.js`.
pub fn signal_loader(name: &str) {
    if let Ok(event) = Event::new(name) {
        _ = window().dispatch_event(&event);
    }
}

/// Puts the live page where its empty first frame was. Both have the same size, so nothing shifts.
pub fn mount<V: IntoView + 'static>(page: impl FnOnce() -> V + 'static) {
    let Some(root) = find("#app") else { return };
    root.set_text_content(None);
    _ = root.remove_attribute("inert");
    _ = root.remove_attribute("aria-hidden");
    leptos::mount::mount_to(root, page).forget();
    // A visitor who has scrolled to the guide or focused something there is left in peace.
    if nothing_has_focus() && window().scroll_y().unwrap_or(0.0) < 100.0 {
        focus_board();
    }
}

/// What the built page says in `<meta name="…">`.
pub fn page_setting(name: &str) -> String {
    find(&format!("meta[name={name}]")).and_then(|meta| meta.get_attribute("content")).unwrap_or_default()
}

/// The address of the game's page, from either page.
pub fn game_url() -> String {
    let here = window().location().href().unwrap_or_default();
    web_sys::Url::new_with_base(&page_setting("game-root"), &here).map_or(here, |url| url.href())
}

/// The page's fragment, with its percent escapes undone.
pub fn fragment() -> String {
    let raw = window().location().hash().unwrap_or_default();
    js_sys::decode_uri_component(&raw).map_or(raw, String::from)
}

pub fn fresh_seed() -> Seed {
    // Should a browser withhold its entropy, the clock still gives a different run each time.
    Seed(getrandom::u64().unwrap_or_else(|_| js_sys::Date::now() as u64))
}

pub fn find(selector: &str) -> Option<HtmlElement> {
    Some(document().query_selector(selector).ok()??.unchecked_into())
}

pub fn media(query: &str) -> Option<MediaQueryList> {
    window().match_media(query).ok()?
}

pub fn focus(selector: &str) {
    let options = FocusOptions::new();
    options.set_prevent_scroll(true);
    if let Some(element) = find(selector) {
        _ = element.focus_with_options(&options);
    }
}

pub fn focus_board() {
    focus(".board");
}

fn nothing_has_focus() -> bool {
    document().active_element().is_none_or(|element| element.matches("body") == Ok(true))
}

pub fn focus_is_within(selector: &str) -> bool {
    document().active_element().and_then(|element| element.closest(selector).ok()?).is_some()
}

/// The element matching `selector` that an event happened in.
pub fn target_within(event: &Event, selector: &str) -> Option<Element> {
    // `closest` throws on a target that is no element, such as the window.
    event.target()?.unchecked_into::<Element>().closest(selector).ok()?
}

/// Hears every `name` event on the page, ahead of its target, for as long as the page lives.
pub fn listen<E: JsCast>(name: &str, handler: impl Fn(E) + 'static) {
    fn shared(name: &str, handler: Box<dyn FnMut(Event)>) {
        let options = AddEventListenerOptions::new();
        options.set_capture(true);
        let handler = Closure::wrap(handler).into_js_value();
        _ = window().add_event_listener_with_callback_and_add_event_listener_options(
            name,
            handler.unchecked_ref(),
            &options,
        );
    }
    shared(name, Box::new(move |event| handler(event.unchecked_into())));
}

pub fn after(milliseconds: u32, task: impl FnOnce() + 'static) {
    fn shared(milliseconds: u32, task: Box<dyn FnOnce()>) {
        set_timeout(&Closure::once_into_js(task), milliseconds);
    }
    shared(milliseconds, Box::new(task));
}

/// Runs a task once its time has passed without a restart.
pub struct Countdown {
    task: JsValue,
    timer: Cell<u32>,
}

impl Countdown {
    pub fn new(task: impl Fn() + 'static) -> Self {
        Self { task: Closure::<dyn Fn()>::new(task).into_js_value(), timer: Cell::new(0) }
    }

    pub fn restart(&self, milliseconds: u32) {
        clear_timeout(self.timer.replace(set_timeout(&self.task, milliseconds)));
    }
}
