//! The next big tile: what the odds are the odds of.

use engine::{Board, CELLS, Tile};

use crate::Grid;

/// The exponent of 512, a beginner's first goal.
const FIRST: u8 = 9;
/// The exponent of 16384. To double that is beyond any steady player, so smaller steps count.
const HUGE: u8 = 14;
/// Beside a huge tile, the smallest that is a goal: 1024.
const LEAST_STEP: u8 = 10;

/// The tile to make next. It is 512, then 2048, and then twice the largest tile. From 16384 on it
/// is the largest that the chain still lacks.
pub fn goal(board: Board) -> Tile {
    let exponents = board.tiles().map(|(_, tile)| tile.exponent());
    Tile::from_exponent(next_exponent(exponents)).unwrap_or(Tile::LARGEST)
}

fn next_exponent(exponents: impl Iterator<Item = u8>) -> u8 {
    // A bit for each value that is there, and for each that is there twice.
    let (once, twice) = exponents.fold((1_u32, 0), |(once, twice), e| (once | 1 << e, twice | once & 1 << e));
    let largest = once.ilog2() as u8;
    match largest {
        ..FIRST => return FIRST,
        FIRST..HUGE => return Tile::GOAL.exponent().max(largest + 1),
        HUGE.. => {}
    }
    let step = (LEAST_STEP..=largest).rev().find_map(|exponent| {
        let lacking = once >> exponent & 1 == 0 && exponent <= HUGE;
        (twice >> exponent & 1 == 1).then_some(exponent + 1).or(lacking.then_some(exponent))
    });
    step.unwrap_or(largest + 1)
}

/// How well the steady player has to play for a board's goal to be in reach.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Level {
    Beginner,
    Careful,
    Expert,
}

impl Level {
    /// For a board whose largest tile has this exponent.
    pub fn at(largest: u8) -> Self {
        match largest {
            ..FIRST => Self::Beginner,
            _ if largest < Tile::GOAL.exponent() => Self::Careful,
            _ => Self::Expert,
        }
    }
}

/// The [`goal`] of a fast board, as an exponent.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Goal(pub u8);

impl Goal {
    pub fn of(grid: Grid) -> Self {
        Self(next_exponent((0..CELLS).map(|cell| grid.exponent(cell))))
    }

    /// Whether the slide from `before` to `after`, which won `points`, made the goal.
    #[inline]
    pub fn is_made(self, before: Grid, (after, points): (Grid, u32)) -> bool {
        let halves = |grid: Grid| (0..CELLS).filter(|&cell| grid.exponent(cell) == self.0 - 1).count();
        points >> self.0 > 0 && halves(after) < halves(before)
    }
}
