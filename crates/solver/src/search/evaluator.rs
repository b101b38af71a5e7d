//! The search's evaluation function, which is either the network or an endgame's specialist.

use crate::endgame::{Specialist, logistic};
use crate::grid::Grid;
use crate::network::Network;

pub trait Evaluator {
    /// Returns the value of a grid after a slide and before its new tile, on a scale where a stuck
    /// board is 0.
    fn value(&self, after: Grid) -> f32;

    /// Returns how much a move's score adds to the value of its board.
    fn reward(&self, points: u32) -> f32;

    /// Whether the search should stop at this grid.
    fn is_final(&self, after: Grid) -> bool;

    /// Returns the amount that the search's pruning margins are fractions of, for values near `value`.
    fn scale(&self, value: f32) -> f32;
}

/// Values a board by the score that is still to come.
impl Evaluator for Network {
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

/// Values a board by the chance of winning the endgame.
impl Evaluator for Specialist {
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

    /// A percentage point matters more near 0% and 100% than in between, so the margins narrow there.
    fn scale(&self, value: f32) -> f32 {
        2.5 * (value * (1.0 - value)).max(0.0).sqrt()
    }
}
