//! Boards that training starts from, so that the network meets more than its own formations.

use engine::Generator;
use solver::grid::{Grid, Slides};

/// The orders in which people line up their large tiles, from the corner on: snakes, then blocks.
const CHAINS: [[u8; 12]; 6] = [
    [0, 1, 2, 3, 7, 6, 5, 4, 8, 9, 10, 11],
    [0, 1, 2, 3, 7, 6, 5, 4, 11, 10, 9, 8],
    [0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11],
    [0, 1, 4, 2, 5, 3, 6, 8, 7, 9, 10, 11],
    [0, 4, 5, 1, 2, 6, 7, 3, 11, 10, 9, 8],
    [0, 1, 2, 6, 5, 4, 8, 9, 10, 11, 7, 3],
];

pub fn fresh(generator: &mut Generator) -> Grid {
    Grid::default().with_new_tile(generator).with_new_tile(generator)
}

/// Returns a board with a descending chain of large tiles from one corner, and small tiles scattered
/// beside it.
pub fn tidy(generator: &mut Generator) -> Grid {
    let chain = CHAINS[[0, 0, 0, 0, 1, 2, 3, 4, 4, 4, 4, 5][generator.below(12) as usize]];
    let mut exponent = [9, 10, 11, 11, 12, 12, 13, 13, 13, 13, 13, 14][generator.below(12) as usize];
    // Half of the chains have no gaps, because such chains crowd the board most and decide most games.
    let gap_percent = [0, 0, 20, 45][generator.below(4) as usize];
    let smallest = 4 + generator.below(5);
    let mut bits = 0;
    for cell in chain {
        bits |= u64::from(exponent) << (4 * cell);
        exponent -= 1;
        while exponent >= smallest && generator.below(100) < gap_percent {
            exponent -= 1;
        }
        if exponent < smallest {
            break;
        }
    }
    let mut grid = Grid(bits);
    for _ in 0..2 + generator.below(5) {
        let empty = grid.empty_bits().count_ones();
        let tile =
            engine::Tile::from_exponent(1 + generator.below(smallest - 1).min(generator.below(6)) as u8);
        if let Some(tile) = tile.filter(|_| empty > 1) {
            grid = grid.with(generator.below(empty), tile);
        }
    }
    grid
}

/// Returns `grid` with two of its rows or columns swapped, so that large tiles can end up anywhere.
fn shuffled(grid: Grid, generator: &mut Generator) -> Grid {
    let Grid(bits) = grid.symmetries()[generator.below(8) as usize];
    let shift = 16 * (1 + generator.below(2));
    let swap = (bits ^ bits >> shift) & 0xFFFF;
    Grid(bits ^ swap ^ swap << shift)
}

/// Returns `grid` after a few careless moves. Such boards resemble those that a review has to judge.
pub fn jostled(mut grid: Grid, slides: &Slides, generator: &mut Generator) -> Grid {
    while generator.below(4) == 0 {
        grid = shuffled(grid, generator);
    }
    for _ in 0..1 + generator.below(4) {
        let (after, _) = slides.all(grid)[generator.below(4) as usize];
        if after != grid {
            grid = after.with_new_tile(generator);
        }
    }
    grid
}
