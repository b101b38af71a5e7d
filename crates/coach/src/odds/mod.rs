//! Each move's chance of making the goal. [`RawOdds`] are the coach's estimates, and [`ShownOdds`] are
//! as much of them as the evidence supports.

mod playouts;
mod raw;
mod shown;

pub(crate) use self::raw::CLEARLY_WORSE;
pub use self::raw::{RawOdds, percent, raw_odds, standings};
pub use self::shown::{Aim, ShownOdds};
pub(crate) use self::shown::{SURE_LOSS, shown_odds};
