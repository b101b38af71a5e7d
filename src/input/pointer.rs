use leptos::ev;
use leptos::prelude::*;
use web_sys::{HtmlElement, MouseEvent, PointerEvent};

use super::dom::{bounds, closest, on_window, pixels};
use super::focus::BoardFocus;
use crate::model::pointers::{Contact, Device, Gesture, Pointers, Target};
use crate::model::{Input, Model};
use crate::store::Store;

/// The contacts on the glass. No view depends on them, so they are not in the store.
pub type PagePointers = StoredValue<Pointers<HtmlElement>, LocalStorage>;

pub fn listen<M: Model>(store: Store<M>, focus: BoardFocus, pointers: PagePointers) {
    on_window(ev::pointerdown, move |event| {
        let target = target(&event);
        if target == Target::Board {
            focus.give_back();
            store.dispatch(Input::BoardTouched);
        }
        pointers.write_value().down(contact(&event), target);
    });
    on_window(ev::pointermove, move |event| {
        if event.buttons() != 0 {
            pointers.write_value().moved(contact(&event));
        }
    });
    on_window(ev::pointerup, move |event| {
        let contact = contact(&event);
        let gesture = pointers.write_value().up(contact);
        match gesture {
            Some(Gesture::Swipe(direction)) => store.dispatch(Input::Swipe(direction)),
            Some(Gesture::Press(button)) => {
                // A screen reader poses as a mouse, and only the click that follows tells them apart.
                if contact.device != Device::Mouse {
                    focus.give_back();
                }
                button.click();
            }
            None => {}
        }
    });
    on_window(ev::click, move |event| on_click(&event, focus, pointers));
    on_window(ev::mousedown, |event| {
        // The focus stays on the board, unless the press may select text or use a form control.
        let needs_focus =
            closest(&event, "p, input, label, select").is_some() && closest(&event, "a").is_none();
        if is_on_first_screen(&event) && !needs_focus {
            event.prevent_default();
        }
    });
    on_window(ev::pointercancel, move |event| pointers.write_value().cancel(event.pointer_id()));
    on_window(ev::orientationchange, move |_| pointers.write_value().cancel_all());
    on_window(ev::focusout, move |_| _ = pointers.write_value().cancel_swipe());
    on_window(ev::hashchange, move |_| _ = pointers.write_value().cancel_swipe());
}

/// This runs before the button acts, because some buttons send the focus elsewhere.
fn on_click(event: &MouseEvent, focus: BoardFocus, pointers: PagePointers) {
    // A click that is made by a key or by a script has a count of 0.
    let is_echo = event.detail() > 0 && pointers.read_value().is_echo(event.time_stamp());
    if is_echo {
        event.prevent_default();
        event.stop_propagation();
    } else if closest(event, "a, button").is_some() {
        pointers.write_value().cancel_swipe();
    }
    // A click that is made through accessibility claims that its button is still down.
    let by_pointer =
        event.detail() > 0 && event.buttons() == 0 && !pointers.read_value().latest_is_screen_reader();
    if by_pointer && is_on_first_screen(event) && closest(event, "a, input, label, select").is_none() {
        focus.give_back();
    }
}

fn is_on_first_screen(event: &MouseEvent) -> bool {
    closest(event, "[data-first-screen]").is_some()
}

fn target(event: &PointerEvent) -> Target<HtmlElement> {
    if event.button() != 0 {
        Target::Elsewhere
    } else if closest(event, "[data-swipe]").is_some() {
        Target::Board
    } else if let Some(button) = closest(event, "[data-pad]") {
        let bounds = bounds(&button);
        Target::Pad(button, bounds)
    } else {
        closest(event, "a, button").map_or(Target::Elsewhere, Target::Button)
    }
}

fn contact(event: &PointerEvent) -> Contact {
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
        window_width: pixels(window().inner_width()),
        time: event.time_stamp(),
    }
}
