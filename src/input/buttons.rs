//! What holds for every button of the game when a pointer, not a key, presses it.

use std::cell::Cell;

use web_sys::{MouseEvent, PointerEvent};

use super::pointer::point;
use super::swipe::Swipe;
use crate::browser;

/// A click this soon after a release came from it.
const SAME_GESTURE_MS: f64 = 50.0;

thread_local! {
    static PRESS: Cell<Option<Swipe>> = const { Cell::new(None) };
    static SWIPED_AT: Cell<f64> = const { Cell::new(f64::MIN) };
}

/// A swipe presses nothing, and a real press hands the keys back to the board.
pub fn guard() {
    browser::listen("pointerdown", |event: PointerEvent| {
        SWIPED_AT.set(f64::MIN);
        PRESS.set(Some(Swipe { pointer: event.pointer_id(), from: point(&event) }));
    });
    browser::listen("pointerup", |event: PointerEvent| {
        let dragged =
            |press: Swipe| press.pointer == event.pointer_id() && press.direction(point(&event)).is_some();
        // A finger that has not moved yet would click whatever dialog has since opened under it.
        if PRESS.get().is_some_and(dragged) || browser::target_within(&event, ".board").is_some() {
            SWIPED_AT.set(event.time_stamp());
        }
    });
    browser::listen("click", |event: MouseEvent| {
        // A click made by a key has a count of 0.
        if event.detail() == 0 || browser::target_within(&event, "#app :is(button, a)").is_none() {
            return;
        }
        if event.time_stamp() - SWIPED_AT.get() < SAME_GESTURE_MS {
            event.prevent_default();
            event.stop_propagation();
        }
        browser::focus_board();
    });
}
