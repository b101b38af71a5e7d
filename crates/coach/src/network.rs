//! The n-tuple network: a sum of learned weights, one for each pattern of five cells.

use crate::Grid;

/// Shapes of five cells. Each is read in all eight symmetries of the board.
pub const TUPLES: usize = 6;
/// Weights that one board reads.
pub const FEATURES: usize = TUPLES * 8;
/// Weights in all.
pub const WEIGHTS: usize = TUPLES << 20;
/// Points to one step of a stored weight, which lets a weight fit 16 bits.
pub(crate) const UNIT: f32 = 4.0;
/// Messy boards can sum to less than nothing. Below this, values bend toward zero and never reach
/// it, so that a live board stays worth more than a lost one plus the points of a last merge.
const LOW: f32 = 16_000.0;

/// The cells 0 1 2 3 4: a row and the start of the next.
#[inline]
const fn row_and_one(bits: u64) -> usize {
    (bits & 0xF_FFFF) as usize
}

/// The cells 0 1 2 4 5: three over two.
#[inline]
const fn three_over_two(bits: u64) -> usize {
    (bits & 0xFFF | bits >> 4 & 0xF_F000) as usize
}

/// The cells 0 1 2 5 6.
#[inline]
const fn three_over_two_inner(bits: u64) -> usize {
    (bits & 0xFFF | bits >> 8 & 0xF_F000) as usize
}

/// The cells 0 1 2 3 5.
#[inline]
const fn row_and_second(bits: u64) -> usize {
    (bits & 0xFFFF | bits >> 4 & 0xF_0000) as usize
}

/// The indices of the weights that `grid` reads.
#[inline]
pub fn features(grid: Grid) -> [usize; FEATURES] {
    let mut indices = [0; FEATURES];
    for (own, Grid(bits)) in indices.chunks_exact_mut(TUPLES).zip(grid.symmetries()) {
        // The first two shapes lie along the edge, and again one row in.
        own[0] = row_and_one(bits);
        own[1] = 1 << 20 | row_and_one(bits >> 16);
        own[2] = 2 << 20 | three_over_two(bits);
        own[3] = 3 << 20 | three_over_two(bits >> 16);
        own[4] = 4 << 20 | three_over_two_inner(bits);
        own[5] = 5 << 20 | row_and_second(bits);
    }
    indices
}

/// Estimates how well a run will go from a board that awaits its new tile.
pub struct Network(pub(crate) Box<[i16; WEIGHTS]>);

impl Network {
    /// A network that knows nothing.
    pub(crate) fn blank() -> Self {
        Self(vec![0; WEIGHTS].into_boxed_slice().try_into().expect("the length is WEIGHTS"))
    }

    /// Trained to be the points still to come, but true only as a comparison between boards.
    #[inline]
    pub fn value(&self, after: Grid) -> f32 {
        let sum: i32 = features(after).into_iter().map(|index| i32::from(self.0[index])).sum();
        let value = sum as f32 * UNIT;
        if value >= LOW { value } else { LOW * LOW / (2.0 * LOW - value) }
    }
}
