//! The features that a specialist reads from a board. Any change here requires retraining the tables,
//! and a new version of their file format.

use super::stage::Endgame;
use crate::grid::{Grid, LOW_BITS};

/// A mask of the cells in each window. Each group of four hex digits is a row. Before the masks are
/// applied, the board is rotated or reflected so that its large tiles lie toward the first digit.
const WINDOWS: [u64; 27] = [
    // These windows are rectangles of two cells by three.
    0x0FFF_0FFF_0000_0000,
    0x0000_FFF0_FFF0_0000,
    0x0000_0FFF_0FFF_0000,
    0x0000_0000_FFF0_FFF0,
    0x0000_0000_0FFF_0FFF,
    0x00FF_00FF_00FF_0000,
    0x0FF0_0FF0_0FF0_0000,
    0x0000_FF00_FF00_FF00,
    0x0000_0FF0_0FF0_0FF0,
    0x0000_00FF_00FF_00FF,
    // These are a row or column, plus two cells beside it.
    0x0000_FFFF_FF00_0000,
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
    // These cover most of the cells that the large tiles leave free.
    0x0000_FFFF_FFFF_0000,
    0x0000_0000_FFFF_FFFF,
    0x00FF_00FF_00FF_00FF,
    0xFFFF_FFFF_FFFF_0000,
    0x0000_0FFF_0FFF_0FFF,
];
/// An outline is the whole board without its tiles below some exponent. There is one for each of
/// these exponents.
const OUTLINES: [u64; 4] = [4, 5, 6, 7];
/// The number of patterns: the windows, the outlines, and one for the order of the large tiles.
const COUNT: usize = WINDOWS.len() + OUTLINES.len() + 1;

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

/// Returns the weight indices for a [`ranked`](Endgame::ranked) grid after a slide and before its
/// new tile. All patterns hash into one table. Few of the possible patterns occur in play, and
/// training compensates for those that collide.
#[inline]
pub fn patterns(endgame: Endgame, after: Grid) -> Patterns {
    // Tiles above 512 never merge within an endgame, so they are all read as one value, called a wall.
    let walls = |bits: u64| (bits >> 3 & (bits >> 2 | bits >> 1) & LOW_BITS) * 15;
    let turned = after.symmetries().map(|Grid(bits)| (walls(bits), bits));
    let (walls, bits) = turned.into_iter().max().unwrap_or_default();
    let seen = bits | walls;
    // Adding `8 - least` to a cell's three low bits carries into the fourth bit if they are at
    // least `least`.
    let outline = |least: u64| (seen | ((seen & (LOW_BITS * 7)) + LOW_BITS * (8 - least))) >> 3 & LOW_BITS;

    let mut keys = [bits & (Grid(bits).large_bits() * 15); COUNT];
    let (windows, outlines) = keys.split_at_mut(WINDOWS.len());
    windows.copy_from_slice(&WINDOWS.map(|window| seen | !window));
    outlines[..OUTLINES.len()].copy_from_slice(&OUTLINES.map(|least| seen & (outline(least) * 15)));
    let slots = endgame.weights() as u64;
    std::array::from_fn(|at| (((keys[at].wrapping_mul(MULTIPLIERS[at]) >> 32) * slots) >> 32) as u32)
}
