//! Turns the browser's keyboard and pointer events into messages, for any page.
//!
//! The listeners are on the window, and find their targets by these attributes:
//!
//! - `data-swipe` marks the places where a swipe can begin. So can any place near the board.
//! - `data-once` marks a button that a double click presses only once.
//! - `data-pad` marks a button whose press counts even if it slides.
//! - `data-first-screen` marks the area where a click leaves the keys with the board.

mod dom;
mod focus;
mod keyboard;
pub mod keys;
pub mod pointers;
mod touch;

use engine::Direction;
use leptos::prelude::*;

use self::keys::KeyPress;
use self::pointers::Pointers;

pub use self::dom::{bounds, closest, is_plain_click, on_window};
pub use self::focus::BoardFocus;

/// What a player does to a board, on any page. A button sends a message of its own instead.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Input {
    Key(KeyPress),
    Swipe(Direction),
    /// A finger, pen or mouse has come down on the board.
    BoardTouched,
}

/// Reports a page's input for as long as the page lives. `takes` says whether the page uses a key, so
/// that the browser must not act on it too.
pub fn listen(
    focus: BoardFocus,
    takes: impl Fn(KeyPress) -> bool + 'static,
    send: impl Fn(Input) + Copy + 'static,
) {
    let pointers = StoredValue::new_local(Pointers::default());
    keyboard::listen(focus, pointers, move |press| {
        let is_taken = takes(press);
        send(Input::Key(press));
        is_taken
    });
    touch::listen(focus, pointers, move || send(Input::BoardTouched), move |way| send(Input::Swipe(way)));
    focus.take_on_load();
}
