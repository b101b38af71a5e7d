//! Each move's chance of making the goal. [`RawOdds`] are the coach's estimates, and [`ShownOdds`] are
//! as much of them as the evidence supports.

mod fine;
mod playouts;
mod raw;
mod shown;

pub use self::fine::{Cost, FINE_EFFORT, fine_costs};
pub(crate) use self::playouts::PLAYOUT_MOVES;
pub(crate) use self::raw::CLEARLY_WORSE;
pub use self::raw::{RawOdds, percent, raw_odds, standings};
pub use self::shown::{Aim, ShownOdds};
pub(crate) use self::shown::{SURE_LOSS, shown_odds};
