//! Keys, swipes and presses. `keys` and `swipe` are plain values; the rest wire them to the page.

pub mod buttons;
pub mod keyboard;
pub mod keys;
pub mod pointer;
pub mod swipe;
