use leptos::ev;
use leptos::prelude::*;
use web_sys::{Element, KeyboardEvent};

use super::dom::{bounds, on_window, pixels};
use super::focus::BoardFocus;
use super::pointer::PagePointers;
use crate::model::Model;
use crate::model::keys::{self, Key, KeyPress};
use crate::model::pointers::Bounds;
use crate::store::Store;

pub fn listen<M: Model>(store: Store<M>, focus: BoardFocus, pointers: PagePointers) {
    on_window(ev::keydown, move |event| {
        let Some(press) = key_press(&event, focus) else { return };
        if press.key == Key::Escape && pointers.write_value().cancel_swipe() {
            return;
        }
        if store.press_key(press) {
            event.prevent_default();
            pointers.write_value().key_played();
        }
    });
}

/// Returns `None` for a key that belongs to the browser or to a text box.
fn key_press(event: &KeyboardEvent, focus: BoardFocus) -> Option<KeyPress> {
    let focused = document().active_element()?.tag_name();
    if event.ctrl_key()
        || event.alt_key()
        || event.meta_key()
        || event.is_composing()
        || focused == "TEXTAREA"
    {
        return None;
    }
    let (key, code) = (event.key(), event.code());
    Some(KeyPress {
        key: Key::new(&key, &code),
        symbol: keys::symbol(&key, &code),
        held: event.repeat(),
        on_board: focus.is_on_stage()
            && focus.stage.get_untracked().is_some_and(|stage| is_half_in_view(&stage)),
        on_button: focused == "BUTTON",
    })
}

fn is_half_in_view(element: &Element) -> bool {
    let Bounds { top, bottom, .. } = bounds(element);
    let height = pixels(window().inner_height());
    // If the window is less than half as high as the element, filling the window is enough.
    bottom.min(height) - top.max(0) >= height.min((bottom - top) / 2)
}
