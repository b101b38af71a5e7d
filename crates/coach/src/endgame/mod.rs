//! The endgames: boards that five or six large tiles crowd. Each has a specialist of its own.

mod patterns;
mod specialist;

use engine::{Board, CELLS};

pub use self::patterns::Patterns;
pub use self::specialist::Specialist;
pub(crate) use self::specialist::Specialists;
use crate::Grid;

/// A stage with so many different tiles of 512 or more. It is won by making one more 512.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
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

    /// How many weights its specialist has. Each is a byte of the download.
    pub const fn weights(self) -> usize {
        match self {
            Self::Five => 550_000,
            Self::Six => 1_000_000,
        }
    }

    pub fn file_name(self) -> String {
        format!("endgame-{}.bin", self.large_tiles())
    }

    /// The endgame that `board` is in, if any.
    pub fn of(board: Board) -> Option<Self> {
        Self::ranked(Grid::fitted(board)).map(|(endgame, _)| endgame)
    }

    /// The endgame that `grid` is in, and the grid as its specialist sees it: the large tiles keep
    /// their order, but count up from 512 with no gap. So one specialist serves every such chain.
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

    /// Whether a move from a [`ranked`](Self::ranked) grid made the last 512.
    #[inline]
    pub const fn is_won(self, after: Grid) -> bool {
        after.large_bits().count_ones() > self.large_tiles() as u32
    }
}
