//! Follows the one swipe that the board can have.

use std::cell::Cell;

use engine::Action;
use web_sys::{Event, PointerEvent};

use super::swipe::Swipe;
use crate::browser;
use crate::store::Store;

thread_local! {
    /// The swipe in progress, and the store's event count when it began.
    static SWIPE: Cell<Option<(Swipe, u32)>> = const { Cell::new(None) };
}

pub fn point(event: &PointerEvent) -> (i32, i32) {
    (event.client_x(), event.client_y())
}

pub fn cancel() {
    SWIPE.set(None);
}

/// The swipe in progress, unless another action has overtaken it.
fn current(store: Store) -> Option<Swipe> {
    SWIPE.get().filter(|&(_, began)| began == store.peek().events()).map(|(swipe, _)| swipe)
}

/// Ends the swipe and gives it, if `event` is from its own pointer.
fn end(store: Store, event: &PointerEvent) -> Option<Swipe> {
    current(store).filter(|swipe| swipe.pointer == event.pointer_id()).inspect(|_| cancel())
}

pub fn follow(store: Store) {
    browser::listen("pointerdown", move |event: PointerEvent| {
        let Some(board) = browser::target_within(&event, ".board") else { return };
        let pointer = event.pointer_id();
        if event.button() == 0 && current(store).is_none_or(|swipe| swipe.pointer == pointer) {
            browser::focus_board();
            // Captured, the release can land on no button.
            _ = board.set_pointer_capture(pointer);
            SWIPE.set(Some((Swipe { pointer, from: point(&event) }, store.peek().events())));
        }
    });
    browser::listen("pointerup", move |event: PointerEvent| {
        if let Some(direction) = end(store, &event).and_then(|swipe| swipe.direction(point(&event))) {
            store.play(Action::Move(direction));
        }
    });
    browser::listen("pointercancel", move |event: PointerEvent| _ = end(store, &event));
    browser::listen("blur", |_: Event| cancel());
}
