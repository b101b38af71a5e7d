//! The features that the table reads from a board. Any change here requires retraining the table,
//! and a new version of its file format.

use super::stage::{LARGE, Stage};
use crate::grid::Grid;

/// The number of weights in the table.
pub const WEIGHTS: usize = 1 << 23;

/// A mask of the cells in each window. Each group of four hex digits is a row. Before the masks are
/// applied, the board is rotated or reflected so that its large tiles lie toward the first digit.
const WINDOWS: [u64; 32] = [
    // These windows are rectangles of two cells by three.
    0x0FFF_0FFF_0000_0000,
    0x0000_FFF0_FFF0_0000,
    0x0000_0FFF_0FFF_0000,
    0x0000_0000_FFF0_FFF0,
    0x0000_0000_0FFF_0FFF,
    0x00FF_00FF_00FF_0000,
    0x0000_FF00_FF00_FF00,
    0x0000_0FF0_0FF0_0FF0,
    0x0000_00FF_00FF_00FF,
    // These are a row or column, plus two cells beside it.
    0x0000_FFFF_00FF_0000,
    0x0000_00FF_FFFF_0000,
    0x0000_0000_FFFF_FF00,
    0x0000_0000_FFFF_00FF,
    0x0000_0000_FF00_FFFF,
    0x0000_0000_00FF_FFFF,
    0x000F_000F_00FF_00FF,
    // These cover the way out of the pocket beside the large tiles.
    0x000F_00FF_0FFF_0000,
    0x0000_00FF_0FFF_000F,
    0x000F_000F_FFFF_0000,
    0x000F_000F_000F_FFFF,
    0x00FF_00FF_0FFF_0000,
    // These cover most of the cells that the large tiles leave free.
    0x0000_FFFF_FFFF_0000,
    0x0000_0000_FFFF_FFFF,
    0x00FF_00FF_00FF_00FF,
    0x0000_0FFF_0FFF_0FFF,
    0x000F_000F_FFFF_00FF,
    0x000F_000F_0FFF_0FFF,
    0x000F_000F_FFFF_0FF0,
    0x0000_00FF_FFFF_FF00,
    0x0000_FF00_FFFF_00FF,
    0x0000_FFF0_FFF0_FFF0,
    0xFFFF_FFFF_FFFF_0000,
];
/// The number of patterns that read the whole board.
const OUTLINES: usize = 16;
const COUNT: usize = WINDOWS.len() + OUTLINES;

/// An odd multiplier for each pattern, for multiplicative hashing.
const MULTIPLIERS: [u64; COUNT] = {
    let mut multipliers = [0x9E37_79B9_7F4A_7C15_u64; COUNT];
    let mut at = 1;
    while at < COUNT {
        let last = multipliers[at - 1];
        multipliers[at] = (last ^ last >> 31).wrapping_mul(0xBF58_476D_1CE4_E5B9) | 1;
        at += 1;
    }
    multipliers
};

/// The indices of the weights that a board reads.
pub type Patterns = [u32; COUNT];

/// Returns the rotation or reflection of `grid` whose largest tiles lie furthest toward the last cell.
#[inline]
fn upright(grid: Grid) -> Grid {
    let (mut best, mut weight) = (grid, 0);
    for turned in grid.symmetries() {
        // The 256 and the 128 count too, so that a formation lies the same way while it grows.
        let own = u128::from(2 * turned.large_bits() + turned.bits_from(7)) << 64 | u128::from(turned.0);
        if own > weight {
            (best, weight) = (turned, own);
        }
    }
    best
}

/// Returns `grid` with its large tiles as walls, so that all chains of one shape look alike. The tiles
/// that merge next are kept apart: the smallest, or else an equal pair and its double.
#[inline]
fn walled(grid: Grid, (once, twice): (u32, u32)) -> Grid {
    let cells = |exponent: u32| grid.bits_from(exponent as u8) ^ grid.bits_from(exponent as u8 + 1);
    let lowered = match twice {
        0 if once == 0 => 0,
        0 => 6 * cells(once.trailing_zeros()),
        _ => 5 * cells(twice.trailing_zeros()) + 4 * cells(twice.trailing_zeros() + 1),
    };
    Grid((grid.0 | (grid.large_bits() * 15)) - lowered)
}

/// Returns `grid` with walls for only those large tiles that the next run of merges cannot reach.
#[inline]
fn merging(grid: Grid, (once, twice): (u32, u32)) -> Grid {
    let first = if twice == 0 { LARGE.into() } else { twice.trailing_zeros() };
    let missing = first + (once >> first).trailing_ones();
    Grid(grid.0 | (grid.bits_from(missing as u8) * 15))
}

/// Returns the weight indices for a grid after a slide and before its new tile. All patterns hash into
/// one table. Few of the possible patterns occur in play, and training compensates for those that collide.
#[inline]
pub fn patterns(after: Grid) -> Patterns {
    let (grid, large) = (upright(after), after.large_exponents());
    let (walled, merging) = (walled(grid, large), merging(grid, large));
    let outline = |view: Grid, least: u8| view.only_from(least).0;
    let with = |bits: u64, number: u64| bits ^ number.wrapping_mul(0x1234_5678_9ABC_DEF1);
    let sum = u64::from(grid.sum());
    let outlines: [u64; OUTLINES] = [
        outline(walled, 3),
        outline(walled, 4),
        outline(walled, 5),
        outline(walled, 6),
        outline(walled, 7),
        outline(walled, 6) | grid.empty_bits(),
        with(outline(walled, 6), sum % 512),
        with(outline(walled, LARGE), sum % 512),
        outline(merging, 4),
        outline(merging, 5),
        outline(merging, 6),
        (grid.bits_from(6) * 15) | grid.empty_bits(),
        outline(grid, 7),
        outline(grid, LARGE),
        with(outline(grid, LARGE), Stage::of(grid).index() as u64),
        with(1, sum / 8),
    ];
    std::array::from_fn(|at| {
        let key = WINDOWS.get(at).map_or_else(|| outlines[at - WINDOWS.len()], |window| walled.0 | !window);
        (key.wrapping_mul(MULTIPLIERS[at]) >> (64 - WEIGHTS.ilog2())) as u32
    })
}
