//! What the search values its boards by: the network, or an endgame's specialist.

use crate::{Grid, Network, Specialist, logistic};

pub trait Yardstick {
    /// For a grid that has slid and awaits its new tile. A stuck board is worth 0.
    fn value(&self, after: Grid) -> f32;

    /// What a move's points add to the value of its board.
    fn reward(&self, points: u32) -> f32;

    /// Whether there is nothing to look for beyond this grid.
    fn is_final(&self, after: Grid) -> bool;

    /// The difference from `value` that the search's margins are shares of.
    fn scale(&self, value: f32) -> f32;
}

/// The points that are still to come.
impl Yardstick for Network {
    #[inline]
    fn value(&self, after: Grid) -> f32 {
        self.value(after)
    }

    fn reward(&self, points: u32) -> f32 {
        points as f32
    }

    fn is_final(&self, _: Grid) -> bool {
        false
    }

    fn scale(&self, value: f32) -> f32 {
        value
    }
}

/// The chance of winning the endgame.
impl Yardstick for Specialist {
    #[inline]
    fn value(&self, after: Grid) -> f32 {
        logistic(self.log_odds(after))
    }

    fn reward(&self, _: u32) -> f32 {
        0.0
    }

    fn is_final(&self, after: Grid) -> bool {
        self.endgame().is_won(after)
    }

    /// A point counts for more near 0% and 100% than in between.
    fn scale(&self, value: f32) -> f32 {
        2.5 * (value * (1.0 - value)).max(0.0).sqrt()
    }
}
