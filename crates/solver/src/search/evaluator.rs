//! The search's evaluation function, which is either the network or the endgame table.

use crate::endgame::{Stage, Table};
use crate::grid::Grid;
use crate::network::Network;

pub trait Evaluator {
    /// Returns the value of a grid after a slide and before its new tile, on a scale where a stuck
    /// board is 0.
    fn value(&self, after: Grid) -> f32;

    /// Returns how much a move's score adds to the value of its board.
    fn reward(&self, points: u32) -> f32;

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

    fn scale(&self, value: f32) -> f32 {
        value
    }
}

/// Values a board by the chance of getting through the stage in which the search began.
pub struct Outlook<'a> {
    table: &'a Table,
    stage: Stage,
    /// A search is too short to pass the next stage. This factor puts that stage's values on the same scale.
    next_scale: f32,
}

impl<'a> Outlook<'a> {
    pub fn new(table: &'a Table, grid: Grid) -> Self {
        let stage = Stage::of(grid);
        Self { table, stage, next_scale: 1.0 / table.par(stage.next()) }
    }
}

impl Evaluator for Outlook<'_> {
    #[inline]
    fn value(&self, after: Grid) -> f32 {
        self.table.chance(after) * if Stage::of(after) == self.stage { 1.0 } else { self.next_scale }
    }

    fn reward(&self, _: u32) -> f32 {
        0.0
    }

    /// A percentage point matters more near 0% and 100% than in between, so the margins narrow there.
    fn scale(&self, value: f32) -> f32 {
        2.5 * (value * (1.0 - value)).max(0.02 * 0.02 * value).sqrt()
    }
}
