//! Each module measures one aspect of the coach. `docs/coach.md` has the results.

pub mod calibration;
pub mod grading;
pub mod hints;
pub mod mistakes;
pub mod strength;
pub mod tight;
