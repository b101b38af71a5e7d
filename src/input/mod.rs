//! Turns the browser's keyboard and pointer events into messages, for any page.
//!
//! The listeners are on the window, and find their targets by these attributes:
//!
//! - `data-swipe` marks the places where a swipe can begin. So can empty space near the board.
//! - `data-scrolls` marks a box near the board. While it overflows, a drag scrolls it and makes no move.
//! - `data-pad` marks a button whose press counts even if it slides.
//! - `data-first-screen` marks the area where a click leaves the keys with the board.

mod dom;
mod focus;
mod keyboard;
mod pointer;

use leptos::prelude::*;

pub use self::dom::{bounds, on_window};
pub use self::focus::BoardFocus;
use crate::model::Model;
use crate::model::pointers::Pointers;
use crate::store::Store;

/// Sends a page's input to its store, for as long as the page lives.
pub fn listen<M: Model>(store: Store<M>, focus: BoardFocus) {
    let pointers = StoredValue::new_local(Pointers::default());
    keyboard::listen(store, focus, pointers);
    pointer::listen(store, focus, pointers);
    focus.take_on_load();
}
