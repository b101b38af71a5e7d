//! Tells how far a game has come.

use engine::Board;

use crate::grid::Grid;

/// The exponent of 512, the smallest tile that counts as large.
pub const LARGE: u8 = 9;

/// Whether `grid` holds four or more different large tiles. The table advises on such boards.
#[inline]
pub fn is_endgame(grid: Grid) -> bool {
    grid.large_bits().count_ones() >= 4 && grid.large_exponents().0.count_ones() >= 4
}

/// Whether `board` holds 4096 or more. The table is trained on every board from there on.
pub fn is_late(board: Board) -> bool {
    board.largest().is_some_and(|tile| tile.value() >= 4096)
}

/// The stretch of a game in which the sum of the tiles grows by 64, which takes about 29 moves.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Stage(usize);

impl Stage {
    /// The number of stages up to 65536. A grid holds that tile as 32768, so the second half repeats.
    pub const COUNT: usize = 1024;
    const LENGTH: u32 = 64;
    /// A stage begins this far past a multiple of 64. By then the merges that the sum allows are done.
    const DELAY: u32 = 48;

    pub fn all() -> impl Iterator<Item = Self> {
        (0..Self::COUNT).map(Self)
    }

    #[inline]
    pub fn of(grid: Grid) -> Self {
        Self::numbered((grid.sum().saturating_sub(Self::DELAY) / Self::LENGTH) as usize)
    }

    /// Returns how many stages it takes from `grid`, counting its own, to merge tiles that add up to `sum`.
    pub fn until(grid: Grid, sum: u32) -> usize {
        (sum + Self::DELAY).saturating_sub(grid.sum()).div_ceil(Self::LENGTH) as usize
    }

    #[inline]
    const fn numbered(number: usize) -> Self {
        let half = Self::COUNT / 2;
        Self(if number < Self::COUNT { number } else { half + number % half })
    }

    #[inline]
    pub const fn index(self) -> usize {
        self.0
    }

    #[inline]
    #[must_use]
    pub const fn next(self) -> Self {
        Self::numbered(self.0 + 1)
    }

    /// Returns how many large tiles a tidy board of this stage holds.
    pub const fn large_tiles(self) -> u32 {
        (self.merged() >> LARGE).count_ones()
    }

    /// Whether a tidy board of this stage holds six large tiles or more. Most games are lost in such stages.
    #[inline]
    pub const fn is_hard(self) -> bool {
        self.large_tiles() >= 6
    }

    /// Returns the sum of the tiles of 64 and more, on a tidy board of this stage. Each bit is one tile.
    pub const fn merged(self) -> u32 {
        self.0 as u32 * Self::LENGTH
    }
}
