//! Finds the reasons that set one move apart from another.

pub(crate) mod faults;
pub(crate) mod merits;
mod reason;

pub use self::faults::lookalikes;
pub use self::reason::{Point, Reason};
