//! The late game, in which large tiles crowd the board, and the table of weights that plays it.

mod patterns;
mod stage;
mod table;

pub use self::patterns::{Patterns, WEIGHTS, patterns};
pub use self::stage::{LARGE, Stage, is_endgame, is_late};
pub use self::table::{CORRECTIONS, Table, logistic};
