//! The n-tuple network: a sum of learned weights, one for each pattern of five cells.

use crate::grid::Grid;

/// The number of five-cell shapes. Each shape is read in all eight symmetries of the board.
pub const TUPLES: usize = 6;
/// The number of weights that one board reads.
pub const FEATURES: usize = TUPLES * 8;
/// The total number of weights.
pub const WEIGHTS: usize = TUPLES << 20;
/// The score that one unit of a stored weight represents. This scale lets a weight fit in 16 bits.
pub(crate) const UNIT: f32 = 4.0;
/// The weights of a messy board can have a negative sum. Sums below this threshold are mapped onto a
/// curve that approaches zero but stays positive, so that a playable board is still worth more than a
/// lost board plus the score of its last merge.
const LOW: f32 = 16_000.0;

/// Packs cells 0, 1, 2, 3 and 4 into an index. They are a row and the first cell of the next row.
#[inline]
const fn row_and_one(bits: u64) -> usize {
    (bits & 0xF_FFFF) as usize
}

/// Packs cells 0, 1, 2, 4 and 5 into an index. They are three cells with two below them.
#[inline]
const fn three_over_two(bits: u64) -> usize {
    (bits & 0xFFF | bits >> 4 & 0xF_F000) as usize
}

/// Packs cells 0, 1, 2, 5 and 6 into an index.
#[inline]
const fn three_over_two_inner(bits: u64) -> usize {
    (bits & 0xFFF | bits >> 8 & 0xF_F000) as usize
}

/// Packs cells 0, 1, 2, 3 and 5 into an index.
#[inline]
const fn row_and_second(bits: u64) -> usize {
    (bits & 0xFFFF | bits >> 4 & 0xF_0000) as usize
}

/// Returns the indices of the weights that `grid` reads.
#[inline]
pub fn features(grid: Grid) -> [usize; FEATURES] {
    let mut indices = [0; FEATURES];
    for (own, Grid(bits)) in indices.chunks_exact_mut(TUPLES).zip(grid.symmetries()) {
        // The first two shapes are read twice: along the edge, and one row further in.
        own[0] = row_and_one(bits);
        own[1] = 1 << 20 | row_and_one(bits >> 16);
        own[2] = 2 << 20 | three_over_two(bits);
        own[3] = 3 << 20 | three_over_two(bits >> 16);
        own[4] = 4 << 20 | three_over_two_inner(bits);
        own[5] = 5 << 20 | row_and_second(bits);
    }
    indices
}

/// Estimates how well a run will go from an afterstate, which is a board after a slide and before its
/// new tile.
pub struct Network(pub(crate) Box<[i16; WEIGHTS]>);

impl Network {
    /// Returns a network whose weights are all zero.
    pub(crate) fn blank() -> Self {
        Self(vec![0; WEIGHTS].into_boxed_slice().try_into().expect("the length is WEIGHTS"))
    }

    /// Returns the value of an afterstate. The network is trained to predict the score still to come,
    /// but its values are only reliable for comparing boards.
    #[inline]
    pub fn value(&self, after: Grid) -> f32 {
        let sum: i32 = features(after).into_iter().map(|index| i32::from(self.0[index])).sum();
        let value = sum as f32 * UNIT;
        if value >= LOW { value } else { LOW * LOW / (2.0 * LOW - value) }
    }
}
