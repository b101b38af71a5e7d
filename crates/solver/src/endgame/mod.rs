//! The endgames, which are boards crowded by five or six large tiles. Each endgame has its own
//! specialist: a table of weights that estimates the chance of winning it.

mod patterns;
mod specialist;
mod stage;

pub use self::patterns::{Patterns, patterns};
pub(crate) use self::specialist::Specialists;
pub use self::specialist::{Specialist, logistic};
pub use self::stage::Endgame;
