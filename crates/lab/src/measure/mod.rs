//! Each module measures one aspect of the coach. `docs/coach.md` has the results.

pub mod advice;
pub mod calibration;
pub mod claims;
pub mod fine;
pub mod grading;
pub mod hints;
pub mod level;
pub mod mistakes;
pub mod review;
pub mod strength;
pub mod tight;
