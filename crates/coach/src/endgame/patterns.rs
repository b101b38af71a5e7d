//! What a specialist reads of a board. Any change here needs new tables, and a new version of their file.

use super::Endgame;
use crate::Grid;
use crate::grid::LOW_BITS;

/// The cells of each window. Every group of four digits is a row, and the board is turned so that
/// its large tiles lie toward the first digit.
const WINDOWS: [u64; 27] = [
    // Two by three.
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
    // A line, and two cells beside it.
    0x0000_FFFF_FF00_0000,
    0x0000_FFFF_00FF_0000,
    0x0000_00FF_FFFF_0000,
    0x0000_0000_FFFF_FF00,
    0x0000_0000_FFFF_00FF,
    0x0000_0000_FF00_FFFF,
    0x0000_0000_00FF_FFFF,
    0x000F_000F_00FF_00FF,
    // The way out of the pocket beside the large tiles.
    0x000F_00FF_0FFF_0000,
    0x0000_00FF_0FFF_000F,
    0x000F_000F_FFFF_0000,
    0x000F_000F_000F_FFFF,
    // Most of the free cells at once.
    0x0000_FFFF_FFFF_0000,
    0x0000_0000_FFFF_FFFF,
    0x00FF_00FF_00FF_00FF,
    0xFFFF_FFFF_FFFF_0000,
    0x0000_0FFF_0FFF_0FFF,
];
/// The whole board is read too, without its tiles below each of these exponents.
const OUTLINES: [u64; 4] = [4, 5, 6, 7];
/// One more pattern is the order of the large tiles.
const COUNT: usize = WINDOWS.len() + OUTLINES.len() + 1;

/// An odd multiplier for each pattern, which hashes it.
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

/// The weights that a board reads.
pub type Patterns = [u32; COUNT];

impl Endgame {
    /// For a [`ranked`](Self::ranked) grid that has slid and awaits its new tile. All patterns hash
    /// into one table: play meets few of them, and the training makes up for those that collide.
    #[inline]
    pub fn patterns(self, after: Grid) -> Patterns {
        // Tiles above 512 never merge within an endgame, so they all read as the same wall.
        let walls = |bits: u64| (bits >> 3 & (bits >> 2 | bits >> 1) & LOW_BITS) * 15;
        let turned = after.symmetries().map(|Grid(bits)| (walls(bits), bits));
        let (walls, bits) = turned.into_iter().max().unwrap_or_default();
        let seen = bits | walls;
        // Adding to a cell's three low bits carries into the fourth if they reach `least`.
        let outline =
            |least: u64| (seen | ((seen & (LOW_BITS * 7)) + LOW_BITS * (8 - least))) >> 3 & LOW_BITS;

        let mut keys = [bits & (Grid(bits).large_bits() * 15); COUNT];
        let (windows, outlines) = keys.split_at_mut(WINDOWS.len());
        windows.copy_from_slice(&WINDOWS.map(|window| seen | !window));
        outlines[..OUTLINES.len()].copy_from_slice(&OUTLINES.map(|least| seen & (outline(least) * 15)));
        let slots = self.weights() as u64;
        std::array::from_fn(|at| (((keys[at].wrapping_mul(MULTIPLIERS[at]) >> 32) * slots) >> 32) as u32)
    }
}
