//! Small helpers for the browser's events and elements.

use leptos::ev::EventDescriptor;
use leptos::prelude::*;
use wasm_bindgen::prelude::*;
use web_sys::{AddEventListenerOptions, Element, Event, HtmlElement, MouseEvent};

use super::pointers::Bounds;

/// Handles an event anywhere on the page, before its target does. The handler is never removed.
pub fn on_window<E: EventDescriptor>(event: E, handler: impl Fn(E::EventType) + 'static)
where
    E::EventType: JsCast,
{
    let handler = Closure::<dyn Fn(Event)>::new(move |event: Event| handler(event.unchecked_into()));
    let handler = handler.into_js_value();
    let options = AddEventListenerOptions::new();
    options.set_capture(true);
    // On the window, a touch listener cannot prevent a scroll unless it says this.
    options.set_passive(false);
    _ = window().add_event_listener_with_callback_and_add_event_listener_options(
        &event.name(),
        handler.unchecked_ref(),
        &options,
    );
}

/// Returns the event's target, or its nearest ancestor, that matches `selector`.
pub fn closest(event: &Event, selector: &str) -> Option<HtmlElement> {
    Some(event.target()?.dyn_ref::<Element>()?.closest(selector).ok()??.unchecked_into())
}

/// Returns whether a click on a link opens it in this tab.
pub fn is_plain_click(event: &MouseEvent) -> bool {
    !(event.ctrl_key() || event.meta_key() || event.shift_key() || event.alt_key())
}

pub fn bounds(element: &Element) -> Bounds {
    let rect = element.get_bounding_client_rect();
    Bounds {
        left: rect.left() as i32,
        top: rect.top() as i32,
        right: rect.right() as i32,
        bottom: rect.bottom() as i32,
    }
}

/// Reads the window's inner width or height.
pub fn pixels(length: Result<JsValue, JsValue>) -> i32 {
    length.ok().and_then(|length| length.as_f64()).unwrap_or_default() as i32
}
