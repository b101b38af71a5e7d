//! Tells which endgame a board is in.

use engine::{Board, CELLS};
use serde::{Deserialize, Serialize};

use crate::grid::Grid;

/// A stage of the game with five or six tiles of 512 or more, all different. An endgame is won by
/// making one more 512.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Endgame {
    Five,
    Six,
}

impl Endgame {
    pub const ALL: &[Self] = &[Self::Five, Self::Six];
    /// The exponent of 512, the smallest tile that counts as large.
    pub const LARGE: u8 = 9;

    pub const fn large_tiles(self) -> u8 {
        match self {
            Self::Five => 5,
            Self::Six => 6,
        }
    }

    /// Returns the number of weights in this endgame's specialist. Each weight is one byte of its file.
    pub const fn weights(self) -> usize {
        match self {
            Self::Five => 550_000,
            Self::Six => 1_000_000,
        }
    }

    pub fn file_name(self) -> String {
        format!("endgame-{}.bin", self.large_tiles())
    }

    /// Returns the endgame that `board` is in, if any.
    pub fn of(board: Board) -> Option<Self> {
        Self::ranked(Grid::fitted(board)).map(|(endgame, _)| endgame)
    }

    /// Returns the endgame that `grid` is in, and the "ranked" grid that its specialist reads. In a
    /// ranked grid the large tiles keep their order, but are renumbered 512, 1024 and so on with no
    /// gap. One specialist can therefore serve every set of large tiles.
    pub fn ranked(grid: Grid) -> Option<(Self, Grid)> {
        let count = grid.large_bits().count_ones();
        let endgame = *Self::ALL.iter().find(|endgame| u32::from(endgame.large_tiles()) == count)?;
        let exponents = (0..CELLS).map(|cell| grid.exponent(cell));
        let present = exponents.clone().fold(0_u32, |bits, exponent| bits | 1 << exponent) >> Self::LARGE;
        let rank = |exponent: u8| match exponent.checked_sub(Self::LARGE) {
            Some(above) => Self::LARGE + (present & ((1 << above) - 1)).count_ones() as u8,
            None => exponent,
        };
        (present.count_ones() == count).then(|| (endgame, Grid::pack(exponents.map(rank))))
    }

    /// Whether a move from a [`ranked`](Self::ranked) grid made the 512 that wins the endgame.
    #[inline]
    pub const fn is_won(self, after: Grid) -> bool {
        after.large_bits().count_ones() > self.large_tiles() as u32
    }
}
