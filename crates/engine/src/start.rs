use serde::{Deserialize, Serialize};

use crate::{Board, Generator, OPENING_TILES, Position, Seed};

/// A run's score and move count.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Tally {
    pub score: u32,
    pub moves: u32,
}

impl Tally {
    /// Returns the tally after one more move that scored `points`.
    pub const fn after(self, points: u32) -> Self {
        Self { score: self.score.saturating_add(points), moves: self.moves.saturating_add(1) }
    }
}

/// How a run opens.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Start {
    pub seed: Seed,
    /// The opening board. If it is `None`, the opening tiles are drawn from the seed.
    pub position: Option<Position>,
    /// The score and move count at the opening. They are zero unless the run continues an imported game.
    pub carried: Tally,
}

impl Start {
    pub fn seeded(seed: Seed) -> Self {
        Self { seed, position: None, carried: Tally::default() }
    }

    pub fn at(position: Position, seed: Seed) -> Self {
        Self { position: Some(position), ..Self::seeded(seed) }
    }

    /// Returns the opening board, and the generator in its state after dealing that board.
    pub fn deal(self) -> (Board, Generator) {
        let mut generator = Generator::new(self.seed);
        let board = self.position.map(Position::board).unwrap_or_else(|| {
            let mut board = Board::default();
            for _ in 0..OPENING_TILES {
                generator.spawn(&mut board);
            }
            board
        });
        (board, generator)
    }
}
