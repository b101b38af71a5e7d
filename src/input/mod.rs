//! Turns the browser's events into the model's plain values.

use leptos::ev::EventDescriptor;
use leptos::prelude::*;
use wasm_bindgen::JsCast;
use web_sys::{Element, KeyboardEvent, MouseEvent, PointerEvent};

use crate::model::game::{Bounds, Contact, Device};
use crate::model::keys::{Key, KeyPress};

/// Hears an event anywhere on the page, for as long as the calling component lives.
pub fn on_window<E: EventDescriptor + 'static>(event: E, handler: impl Fn(E::EventType) + 'static)
where
    E::EventType: JsCast,
{
    let listener = window_event_listener(event, handler);
    on_cleanup(move || listener.remove());
}

/// `stage` holds the board and its dialog. A key that belongs to the browser gives `None`.
pub fn key_press(event: &KeyboardEvent, stage: &Element) -> Option<KeyPress> {
    if event.ctrl_key() || event.alt_key() || event.meta_key() || event.is_composing() {
        return None;
    }
    let focused = document().active_element()?;
    Some(KeyPress {
        key: Key::new(&event.key(), &event.code()),
        held: event.repeat(),
        on_board: stage.contains(Some(&focused)) && is_half_in_view(stage),
        on_button: focused.tag_name() == "BUTTON",
    })
}

fn is_half_in_view(element: &Element) -> bool {
    let Bounds { top, bottom, .. } = bounds(element);
    let height = window().inner_height().ok().and_then(|height| height.as_f64()).unwrap_or_default() as i32;
    // In a window of less than half its height, filling the window will do.
    bottom.min(height) - top.max(0) >= height.min((bottom - top) / 2)
}

pub fn contact(event: &PointerEvent) -> Contact {
    let size = event.width().max(event.height());
    Contact {
        id: event.pointer_id(),
        device: match &*event.pointer_type() {
            _ if size == 0 => Device::ScreenReader,
            "touch" => Device::Touch,
            "pen" => Device::Pen,
            _ => Device::Mouse,
        },
        primary: event.is_primary(),
        x: event.client_x(),
        y: event.client_y(),
        size,
        window_width: window().inner_width().ok().and_then(|width| width.as_f64()).unwrap_or_default() as i32,
        time: event.time_stamp(),
    }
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

/// Whether a finger, pen or mouse made a click. A key's has a count of 0, and one made through
/// accessibility claims that its button is still down.
pub fn is_by_pointer(click: &MouseEvent) -> bool {
    click.detail() > 0 && click.buttons() == 0
}
