//! The forecast: a small logistic model that predicts whether the steady player makes its goal.
//! `lab train-odds` fits it.

use engine::CELLS;
use solver::endgame::{is_endgame, logistic};
use solver::grid::Grid;
use solver::search::Solver;
use solver::weights::Damaged;

use super::goal::{Goal, Skill};

/// Rows and squares, each read in all eight symmetries of the board.
const SHAPES: [[usize; 4]; 5] = [[0, 1, 2, 3], [4, 5, 6, 7], [0, 1, 4, 5], [1, 2, 5, 6], [5, 6, 9, 10]];
/// The number of states of a cell: it is empty, or holds one of ten kinds of tile.
const KINDS: usize = 11;
const PATTERNS: usize = KINDS.pow(4);
/// Each [`Skill`] has its own patterns.
const PATTERN_WEIGHTS: usize = 3 * SHAPES.len() * PATTERNS;

/// The number of stages. A stage is one of seven goals, from 512 up, together with a [`crowding`].
const STAGES: usize = 7 * CROWDINGS;
const CROWDINGS: usize = 7;
/// Progress through a stage is the sum of the smaller tiles, in sixteenths of the goal. Two more parts
/// cover sums that exceed the goal.
const PARTS: usize = 18;
/// The number of knots in each piecewise linear curve. A curve's input is the square root of the
/// network's value.
const KNOTS: usize = 36;
const KNOT_GAP: f32 = 24.0;
const CURVE_WEIGHTS: usize = STAGES * (PARTS + 1) * (KNOTS + 1);

/// The index of each weight that a board reads, with the factor that the weight is multiplied by.
pub type Terms = [(usize, f32); 8 * SHAPES.len() + 5];

/// The model's weights, a signed byte each.
pub struct Forecast(Vec<u8>);

impl Forecast {
    pub const WEIGHTS: usize = PATTERN_WEIGHTS + CURVE_WEIGHTS;

    /// Returns the forecast that was fitted to the shipped weights.
    pub fn shipped() -> Self {
        Self(include_bytes!("../../odds.bin").to_vec())
    }

    pub fn read(file: Vec<u8>) -> Result<Self, Damaged> {
        (file.len() == Self::WEIGHTS).then_some(Self(file)).ok_or(Damaged)
    }

    /// Returns whether the weight at `index` belongs to a curve, rather than to a pattern of cells.
    pub const fn is_in_curve(index: usize) -> bool {
        index >= PATTERN_WEIGHTS
    }

    /// Returns the log-odds that one unit of the weight at `index` represents.
    pub const fn unit(index: usize) -> f32 {
        if Self::is_in_curve(index) { 1.0 / 32.0 } else { 1.0 / 256.0 }
    }

    pub fn chance(&self, terms: &Terms) -> f32 {
        let term =
            |&(index, share): &(usize, f32)| share * f32::from(self.0[index] as i8) * Self::unit(index);
        logistic(terms.iter().map(term).sum())
    }
}

/// Reduces a board that holds 2048 or more to ten kinds of tile. Tiles up to 128 are unchanged. A
/// larger tile is classed as the largest, within two doublings of the largest, or further below.
fn kinds(grid: Grid, largest: u8) -> Grid {
    let kind = |exponent: u8| match largest - exponent {
        _ if exponent <= 7 => exponent,
        0 => 10,
        1 | 2 => 9,
        _ => 8,
    };
    Grid((0..CELLS).fold(0, |bits, cell| bits | u64::from(kind(grid.exponent(cell))) << (4 * cell)))
}

/// Returns the five terms that evaluate a curve at the position `along`. `stage` and `sixteenths` choose
/// the curve.
fn curve(stage: usize, sixteenths: usize, along: f32) -> [(usize, f32); 5] {
    let part = sixteenths.min(PARTS - 1);
    let along = along.clamp(0.0, KNOTS as f32 - 1.01);
    let (knot, beyond) = (along as usize, along.fract());
    // The extra part at index `PARTS` is a curve that the whole stage shares. The extra knot at index
    // `KNOTS` is a constant offset for its part.
    let at = |part: usize, knot: usize| PATTERN_WEIGHTS + (stage * (PARTS + 1) + part) * (KNOTS + 1) + knot;
    [
        (at(part, KNOTS), 1.0),
        (at(part, knot), 1.0 - beyond),
        (at(part, knot + 1), beyond),
        (at(PARTS, knot), 1.0 - beyond),
        (at(PARTS, knot + 1), beyond),
    ]
}

/// Returns how many tiles are at least as large as the goal, from 0 to 3. An endgame's odds are those of a
/// stronger player, so it has curves of its own: 4 to 6, by its number of large tiles.
fn crowding(after: Grid, goal: Goal) -> usize {
    if is_endgame(after) {
        return after.large_bits().count_ones().min(6) as usize;
    }
    (0..CELLS).filter(|&cell| after.exponent(cell) >= goal.0).count().min(3)
}

/// Returns the forecast's terms for a board after a slide and before its new tile.
pub fn forecast_terms(solver: &Solver, after: Grid, goal: Goal) -> Terms {
    let mut terms: Terms = [(0, 1.0); _];
    let largest = after.two_largest().0;
    let skill = Skill::at(largest);
    let seen = if skill == Skill::Expert { kinds(after, largest) } else { after };
    let (patterns, rest) = terms.split_at_mut(8 * SHAPES.len());
    for (terms, turned) in patterns.chunks_exact_mut(SHAPES.len()).zip(seen.symmetries()) {
        for (shape, (term, cells)) in terms.iter_mut().zip(SHAPES).enumerate() {
            let table = skill as usize * SHAPES.len() + shape;
            term.0 = cells
                .into_iter()
                .fold(table, |index, cell| index * KINDS + usize::from(turned.exponent(cell)));
        }
    }
    let along = solver.network.value(after.familiar()).sqrt() / KNOT_GAP;
    let stage = usize::from(goal.0.clamp(9, 15) - 9) * CROWDINGS + crowding(after, goal);
    let gathered = (after.sum() - after.only_from(goal.0).sum()) as usize;
    rest.copy_from_slice(&curve(stage, (gathered * 16) >> goal.0, along));
    terms
}
