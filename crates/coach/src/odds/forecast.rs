//! A small logistic model of the steady player's games, which `lab train-odds` fits.

use engine::CELLS;

use crate::goal::{Goal, Level};
use crate::weights::Damaged;
use crate::{Coach, Grid};

/// Rows and squares, each read in all eight symmetries of the board.
const SHAPES: [[usize; 4]; 5] = [[0, 1, 2, 3], [4, 5, 6, 7], [0, 1, 4, 5], [1, 2, 5, 6], [5, 6, 9, 10]];
/// A cell is empty or holds one of ten kinds of tile.
const KINDS: usize = 11;
const PATTERNS: usize = KINDS.pow(4);
/// Each [`Level`] has its own patterns.
const PATTERN_WEIGHTS: usize = 3 * SHAPES.len() * PATTERNS;

/// Seven goals, from 512 up, each with up to three larger tiles beside it.
const STAGES: usize = 7 * 4;
/// Sixteenths of the goal that the smaller tiles add up to, and two for overshooting.
const PARTS: usize = 18;
/// Points on a curve over the network's value.
const KNOTS: usize = 36;
const KNOT_GAP: f32 = 24.0;

/// The weights that a board reads, each with how much it counts.
pub type Terms = [(usize, f32); 8 * SHAPES.len() + 5];

/// The model's weights, a signed byte each.
pub struct Forecast(Vec<u8>);

impl Forecast {
    pub const WEIGHTS: usize = PATTERN_WEIGHTS + STAGES * (PARTS + 1) * (KNOTS + 1);

    /// The forecast that suits the weights that ship.
    pub fn shipped() -> Self {
        Self(include_bytes!("../../odds.bin").to_vec())
    }

    pub fn read(file: Vec<u8>) -> Result<Self, Damaged> {
        (file.len() == Self::WEIGHTS).then_some(Self(file)).ok_or(Damaged)
    }

    /// The log-odds that one step of this weight stands for.
    pub const fn unit(index: usize) -> f32 {
        if index < PATTERN_WEIGHTS { 1.0 / 256.0 } else { 1.0 / 32.0 }
    }

    pub fn chance(&self, terms: &Terms) -> f32 {
        let term =
            |&(index, share): &(usize, f32)| share * f32::from(self.0[index] as i8) * Self::unit(index);
        1.0 / (1.0 + (-terms.iter().map(term).sum::<f32>()).exp())
    }
}

/// Past 2048, tiles above 128 count by their rank: the largest, near it, or further below.
fn kinds(grid: Grid, largest: u8) -> Grid {
    let kind = |exponent: u8| match largest - exponent {
        _ if exponent <= 7 => exponent,
        0 => 10,
        1 | 2 => 9,
        _ => 8,
    };
    Grid((0..CELLS).fold(0, |bits, cell| bits | u64::from(kind(grid.exponent(cell))) << (4 * cell)))
}

impl Coach {
    /// What the forecast reads of a board that awaits its new tile.
    pub fn terms(&self, after: Grid, goal: Goal) -> Terms {
        let mut terms: Terms = [(0, 1.0); _];
        let largest = after.two_largest().0;
        let level = Level::at(largest);
        let seen = if level == Level::Expert { kinds(after, largest) } else { after };
        let (patterns, curve) = terms.split_at_mut(8 * SHAPES.len());
        for (terms, turned) in patterns.chunks_exact_mut(SHAPES.len()).zip(seen.symmetries()) {
            for (shape, (term, cells)) in terms.iter_mut().zip(SHAPES).enumerate() {
                let table = level as usize * SHAPES.len() + shape;
                term.0 = cells
                    .into_iter()
                    .fold(table, |index, cell| index * KINDS + usize::from(turned.exponent(cell)));
            }
        }

        let exponents = || (0..CELLS).map(|cell| after.exponent(cell)).filter(|&exponent| exponent > 0);
        let above = exponents().filter(|&exponent| exponent >= goal.0).count().min(3);
        let stage = usize::from(goal.0.clamp(9, 15) - 9) * 4 + above;
        let gathered: usize =
            exponents().filter(|&exponent| exponent < goal.0).map(|exponent| 1 << exponent).sum();
        let part = ((gathered * 16) >> goal.0).min(PARTS - 1);
        let along = (self.network.value(after.familiar()).sqrt() / KNOT_GAP).min(KNOTS as f32 - 1.01);
        let (knot, beyond) = (along as usize, along.fract());
        // The last part is the curve that the whole stage shares, and the last knot a part's level.
        let at =
            |part: usize, knot: usize| PATTERN_WEIGHTS + (stage * (PARTS + 1) + part) * (KNOTS + 1) + knot;
        curve.copy_from_slice(&[
            (at(part, KNOTS), 1.0),
            (at(part, knot), 1.0 - beyond),
            (at(part, knot + 1), beyond),
            (at(PARTS, knot), 1.0 - beyond),
            (at(PARTS, knot + 1), beyond),
        ]);
        terms
    }
}
