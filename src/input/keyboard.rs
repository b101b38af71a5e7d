use std::cell::Cell;

use leptos::ev;
use leptos::prelude::*;
use web_sys::KeyboardEvent;

use super::dom::on_window;
use super::focus::BoardFocus;
use super::keys::{self, Key, KeyPress};
use super::touch::PagePointers;

/// `on_key` returns whether the page took the key.
pub fn listen(focus: BoardFocus, pointers: PagePointers, on_key: impl Fn(KeyPress) -> bool + 'static) {
    let began_on_board = Cell::new(true);
    on_window(ev::keydown, move |event| {
        // This tells the styles a tablet with a keyboard from one without.
        _ = document().body().map(|body| body.toggle_attribute_with_force("data-keys", true));
        let Some(mut press) = key_press(&event, focus) else { return };
        // A held key that scrolls the board back into view must not go on to play.
        if !press.held {
            began_on_board.set(press.on_board);
        }
        press.on_board &= began_on_board.get();
        if press.key == Key::Escape && pointers.write_value().cancel_swipe() {
            return;
        }
        if on_key(press) {
            event.prevent_default();
            pointers.write_value().acted();
        }
    });
}

/// Returns `None` for a key that belongs to the browser, to a text box or to an open menu.
fn key_press(event: &KeyboardEvent, focus: BoardFocus) -> Option<KeyPress> {
    let focused = document().active_element()?.tag_name();
    if event.ctrl_key()
        || event.alt_key()
        || event.meta_key()
        || event.is_composing()
        || focused == "TEXTAREA"
        || matches!(document().query_selector("dialog[open]"), Ok(Some(_)))
    {
        return None;
    }
    let (key, code) = (event.key(), event.code());
    Some(KeyPress {
        key: Key::new(&key, &code),
        symbol: keys::symbol(&key, &code),
        held: event.repeat(),
        on_board: focus.is_on_stage() && focus.is_board_in_view(),
        on_button: focused == "BUTTON",
    })
}
