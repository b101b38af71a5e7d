//! What the rules alone say about a board and its moves. Nothing here is learned or estimated.

mod facts;
mod lookahead;
mod structure;
mod survival;

pub(crate) use self::facts::Facts;
pub(crate) use self::lookahead::{merge_chances, room_after};
pub use self::structure::Style;
pub(crate) use self::structure::{Edge, Home, LARGE, chain, large_top, trapped};
pub(crate) use self::survival::{HORIZON, chance_to_last};
pub use self::survival::{five_move_survival, likely_jam, losing_percent};
