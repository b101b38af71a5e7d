//! One file for each question about the coach. `docs/coach.md` has the answers.

pub mod calibration;
pub mod grading;
pub mod hints;
pub mod mistakes;
pub mod strength;
pub mod tight;
