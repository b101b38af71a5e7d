//! The formations of the large tiles, and the boards that the late game is practised from.

use course::{Chain, Shape};
use engine::{Generator, Tile};
use solver::endgame::{LARGE, Stage};
use solver::grid::{Grid, Slides};

use super::openings;
use crate::players::any;

const SNAKE: Chain = Shape::Snake.chain();
/// Training does not discover by itself where the block's 256 and 128 belong.
const BLOCK: Chain = Shape::Block.chain();
/// The rarer chains: a snake that turns down the side, two rows that descend in the same direction, and
/// blocks filled by rows, by columns and by diagonals.
const RARER: [Chain; 5] = [
    [0, 1, 2, 3, 7, 11, 10, 6, 5, 9, 4],
    [0, 1, 2, 3, 4, 5, 6, 7, 11, 10, 9],
    [0, 1, 2, 6, 5, 4, 8, 9, 10, 11, 7],
    [0, 4, 5, 1, 2, 6, 10, 9, 8, 12, 13],
    [0, 1, 4, 2, 5, 6, 3, 7, 11, 10, 9],
];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Formation {
    Block,
    Snake,
    /// One of the rarer chains, or any chain after a few careless moves.
    Odd,
}

impl Formation {
    pub const ALL: [Self; 3] = [Self::Block, Self::Snake, Self::Odd];

    /// Returns a formation at random. The block gets the most practice, because the coach builds it.
    pub fn any(generator: &mut Generator) -> Self {
        match generator.below(100) {
            ..58 => Self::Block,
            58..84 => Self::Snake,
            _ => Self::Odd,
        }
    }

    const fn chain(self) -> Option<Chain> {
        match self {
            Self::Block => Some(BLOCK),
            Self::Snake => Some(SNAKE),
            Self::Odd => None,
        }
    }

    /// Whether the tiles from the exponent `least` up lie in this formation, or have yet to merge.
    pub fn holds(self, grid: Grid, least: u8) -> bool {
        let tiles = grid.only_from(least);
        let is_merging = tiles.sum().count_ones() < tiles.bits_from(least).count_ones();
        self.chain()
            .is_none_or(|chain| is_merging || laid_out(tiles.sum(), chain).symmetries().contains(&tiles))
    }

    /// Returns a random board of this formation, at the start of `stage`.
    pub fn start(self, stage: Stage, slides: &Slides, generator: &mut Generator) -> Grid {
        if let Some(chain) = self.chain() {
            return filled(stage, chain, generator);
        }
        if let Some(chain) = any(&RARER, generator).filter(|_| generator.below(5) < 2) {
            return filled(stage, chain, generator);
        }
        let chain = if generator.below(2) == 0 { SNAKE } else { BLOCK };
        let tidy = filled(stage, chain, generator);
        let disordered = if generator.below(3) == 0 { swapped(tidy, chain, generator) } else { tidy };
        openings::jostled(disordered, slides, generator)
    }
}

/// Returns the tiles that add up to `sum`, laid along `chain`.
fn laid_out(sum: u32, chain: Chain) -> Grid {
    let exponents = (1..16_u64).rev().filter(|exponent| sum >> exponent & 1 == 1);
    Grid(exponents.zip(chain).map(|(exponent, cell)| exponent << (4 * cell)).sum())
}

/// Lays out the merged tiles of `stage`, and adds small tiles at random until the stage has begun.
fn filled(stage: Stage, chain: Chain, generator: &mut Generator) -> Grid {
    let mut grid = laid_out(stage.merged() + 32 * generator.below(2), chain);
    while Stage::of(grid) < stage && grid.empty_bits().count_ones() > 1 {
        let tile = Tile::from_exponent(1 + generator.below(4) as u8).expect("2 to 16 are tiles");
        grid = grid.with(generator.below(grid.empty_bits().count_ones()), tile);
    }
    grid
}

/// Returns `grid` with one large tile swapped with another, or with one of the next two cells of the chain.
fn swapped(grid: Grid, chain: Chain, generator: &mut Generator) -> Grid {
    let (Grid(bits), large) = (grid, grid.bits_from(LARGE).count_ones());
    let [from, to] = [large, large + 2].map(|places| 4 * chain[generator.below(places) as usize]);
    let change = (bits >> from ^ bits >> to) & 15;
    Grid(bits ^ change << from ^ change << to)
}
