//! Listens to fingers, pens and the mouse. `pointers` decides what they mean.

use engine::Direction;
use leptos::ev;
use leptos::prelude::*;
use web_sys::{HtmlDivElement, HtmlElement, MouseEvent, PointerEvent};

use super::dom::{bounds, closest, on_window, pixels};
use super::focus::BoardFocus;
use super::pointers::{Contact, Device, Gesture, Pointers, Target};

const FORM_CONTROLS: &str = "input, label, select, textarea";
/// A swipe may begin this many pixels outside the board.
const BOARD_MARGIN: i32 = 40;

/// The contacts on the glass. No view depends on them, so they are not in the store.
pub type PagePointers = StoredValue<Pointers<HtmlElement>, LocalStorage>;

pub fn listen(
    focus: BoardFocus,
    pointers: PagePointers,
    on_touch: impl Fn() + 'static,
    on_swipe: impl Fn(Direction) + 'static,
) {
    on_window(ev::pointerdown, move |event| {
        let target = target(&event, focus);
        if target == Target::Board {
            focus.give_back();
            on_touch();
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
            Some(Gesture::Swipe(direction)) => on_swipe(direction),
            Some(Gesture::Press(button)) => {
                // A screen reader poses as a mouse, and only the click that follows tells them apart.
                if contact.device != Device::Mouse && !contact.may_be_screen_reader() {
                    focus.give_back();
                }
                button.click();
            }
            None => {}
        }
    });
    // Preventing this also keeps Chromium from spending the first tap after a flick on an unseen fling.
    on_window(ev::touchmove, move |event| {
        let pointers = pointers.read_value();
        let is_drift = pointers.is_drifting(event.time_stamp())
            && closest(&event, FORM_CONTROLS).or_else(|| closest(&event, "dialog")).is_none();
        if event.cancelable() && (pointers.is_playing() || (is_drift && focus.is_board_in_view())) {
            event.prevent_default();
        }
    });
    on_window(ev::click, move |event| on_click(&event, focus, pointers));
    on_window(ev::mousedown, |event| {
        // The focus stays on the board, unless the press may select text or use a form control.
        let is_text = closest(&event, "p").is_some() && closest(&event, "a").is_none();
        let needs_focus = is_text || closest(&event, FORM_CONTROLS).is_some();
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
        event.detail() > 0 && event.buttons() == 0 && !pointers.read_value().latest_may_be_screen_reader();
    let takes_focus = closest(event, "a").or_else(|| closest(event, FORM_CONTROLS)).is_some();
    if by_pointer && !takes_focus && (is_on_first_screen(event) || focus.is_board_in_view()) {
        focus.give_back();
    }
}

fn is_on_first_screen(event: &MouseEvent) -> bool {
    closest(event, "[data-first-screen]").is_some()
}

fn target(event: &PointerEvent, focus: BoardFocus) -> Target<HtmlElement> {
    if event.button() != 0 {
        Target::Elsewhere
    } else if closest(event, "[data-swipe]").is_some() {
        Target::Board
    } else if let Some(button) = closest(event, "[data-pad]") {
        let bounds = bounds(&button);
        Target::Pad(button, bounds)
    } else if let Some(button) = closest(event, "[role=dialog] :is(a, button)") {
        Target::DialogButton(button)
    } else if let Some(button) = closest(event, "[data-once]") {
        Target::SkipButton(button)
    } else {
        match (closest(event, "a, button"), is_beside_board(event, focus)) {
            (Some(button), true) => Target::ButtonByBoard(button),
            (Some(button), false) => Target::Button(button),
            (None, true) => Target::Board,
            (None, false) => Target::Elsewhere,
        }
    }
}

fn is_beside_board(event: &PointerEvent, focus: BoardFocus) -> bool {
    let contact = contact(event);
    // A mouse that drags from text selects it, and one that drags from a button has thought better of it.
    let has_other_use = closest(event, FORM_CONTROLS).or_else(|| closest(event, "dialog")).is_some()
        || (contact.device == Device::Mouse && closest(event, "p, a, button").is_some());
    let is_near = |board: HtmlDivElement| contact.is_within(BOARD_MARGIN, bounds(&board));
    // Words that run off the screen must stay free to be scrolled.
    let is_in_view = |words: HtmlElement| bounds(&words).bottom <= pixels(window().inner_height());
    let is_on_words = contact.device != Device::Mouse
        && closest(event, "[data-by-board]").is_some_and(is_in_view)
        && focus.is_board_in_view();
    !has_other_use && (is_on_words || focus.board.get_untracked().is_some_and(is_near))
}

fn contact(event: &PointerEvent) -> Contact {
    Contact {
        id: event.pointer_id(),
        device: match &*event.pointer_type() {
            "touch" => Device::Touch,
            "pen" => Device::Pen,
            _ => Device::Mouse,
        },
        primary: event.is_primary(),
        x: event.client_x(),
        y: event.client_y(),
        size: event.width().max(event.height()),
        window_width: pixels(window().inner_width()),
        time: event.time_stamp(),
    }
}
