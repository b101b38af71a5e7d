use rand::rngs::Xoshiro256PlusPlus;
use rand::{Rng, SeedableRng};
use serde::{Deserialize, Serialize};

use crate::{Board, Cell, Seed, TWO_PERCENT, Tile};

/// A new tile and its place.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Spawn {
    pub cell: Cell,
    pub tile: Tile,
}

/// The source of a run's new tiles.
///
/// It uses only the raw output of one fixed algorithm. The `rand` crate's ranges and its `SmallRng`
/// differ between versions and platforms, but a seed must produce the same tiles everywhere.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Generator(Xoshiro256PlusPlus);

impl Generator {
    pub fn new(seed: Seed) -> Self {
        Self(Xoshiro256PlusPlus::seed_from_u64(seed.0))
    }

    /// Returns a random number in `0..bound`. The bias is at most `bound` in 2^32.
    pub fn below(&mut self, bound: u32) -> u32 {
        (((self.0.next_u64() >> 32) * u64::from(bound)) >> 32) as u32
    }

    /// Draws the next tile for a board that has `empty` empty cells. Returns the index of the tile's
    /// cell among those cells, counted row by row, and the tile.
    pub fn draw(&mut self, empty: u32) -> (u32, Tile) {
        let place = self.below(empty);
        let tile = if self.below(100) < TWO_PERCENT { Tile::TWO } else { Tile::FOUR };
        (place, tile)
    }

    /// Adds the next tile to `board` and returns it, or returns `None` if the board is full.
    pub fn spawn(&mut self, board: &mut Board) -> Option<Spawn> {
        let (place, tile) = self.draw(board.empty_cells().count() as u32);
        let cell = board.empty_cells().nth(place as usize)?;
        board[cell] = Some(tile);
        Some(Spawn { cell, tile })
    }
}
