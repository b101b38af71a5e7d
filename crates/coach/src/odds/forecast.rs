//! A small logistic model of the steady player's games, which `lab train-odds` fits.

use engine::CELLS;

use crate::goal::{Goal, Level};
use crate::weights::Damaged;
use crate::{Coach, Endgame, Grid, logistic};

/// Rows and squares, each read in all eight symmetries of the board.
const SHAPES: [[usize; 4]; 5] = [[0, 1, 2, 3], [4, 5, 6, 7], [0, 1, 4, 5], [1, 2, 5, 6], [5, 6, 9, 10]];
/// A cell is empty or holds one of ten kinds of tile.
const KINDS: usize = 11;
const PATTERNS: usize = KINDS.pow(4);
/// Each [`Level`] has its own patterns.
const PATTERN_WEIGHTS: usize = 3 * SHAPES.len() * PATTERNS;

/// Seven goals, from 512 up, each with up to three larger tiles beside it.
const STAGES: usize = 7 * 4;
/// In an endgame, the stage is how many 512s the goal still lacks, up to this many.
const MOST_LACKING: usize = STAGES / Endgame::ALL.len();
/// Sixteenths of the goal, or of an endgame's 512, that the smaller tiles add up to, and two for overshooting.
const PARTS: usize = 18;
/// Points on a curve over the root of the network's value, or over a specialist's log-odds.
const KNOTS: usize = 36;
const KNOT_GAP: f32 = 24.0;
const LOG_ODDS_GAP: f32 = 0.4;
const LEAST_LOG_ODDS: f32 = -8.0;
/// The network has one set of curves, and the specialists have another.
const CURVE_WEIGHTS: usize = STAGES * (PARTS + 1) * (KNOTS + 1);

/// The weights that a board reads, each with how much it counts.
pub type Terms = [(usize, f32); 8 * SHAPES.len() + 5];

/// The model's weights, a signed byte each.
pub struct Forecast(Vec<u8>);

impl Forecast {
    pub const WEIGHTS: usize = PATTERN_WEIGHTS + 2 * CURVE_WEIGHTS;

    /// The forecast that suits the weights that ship.
    pub fn shipped() -> Self {
        Self(include_bytes!("../../odds.bin").to_vec())
    }

    /// A file that lacks the specialists' curves gets those that ship.
    pub fn read(mut file: Vec<u8>) -> Result<Self, Damaged> {
        if file.len() == PATTERN_WEIGHTS + CURVE_WEIGHTS {
            file.extend_from_slice(&Self::shipped().0[file.len()..]);
        }
        (file.len() == Self::WEIGHTS).then_some(Self(file)).ok_or(Damaged)
    }

    /// The log-odds that one step of this weight stands for.
    pub const fn unit(index: usize) -> f32 {
        if index < PATTERN_WEIGHTS { 1.0 / 256.0 } else { 1.0 / 32.0 }
    }

    pub fn chance(&self, terms: &Terms) -> f32 {
        let term =
            |&(index, share): &(usize, f32)| share * f32::from(self.0[index] as i8) * Self::unit(index);
        logistic(terms.iter().map(term).sum())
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

/// The sum of the tiles below this exponent.
fn gathered(grid: Grid, below: u8) -> usize {
    let exponents = (0..CELLS).map(|cell| grid.exponent(cell));
    exponents.filter(|exponent| (1..below).contains(exponent)).map(|exponent| 1 << exponent).sum()
}

/// The five weights for a place `along` one of the curves from `first` on. The board's stage, and
/// the sixteenths of it that are done, choose the curve.
fn curve(first: usize, stage: usize, sixteenths: usize, along: f32) -> [(usize, f32); 5] {
    let part = sixteenths.min(PARTS - 1);
    let along = along.clamp(0.0, KNOTS as f32 - 1.01);
    let (knot, beyond) = (along as usize, along.fract());
    // The last part is the curve that the whole stage shares, and the last knot a part's level.
    let at = |part: usize, knot: usize| first + (stage * (PARTS + 1) + part) * (KNOTS + 1) + knot;
    [
        (at(part, KNOTS), 1.0),
        (at(part, knot), 1.0 - beyond),
        (at(part, knot + 1), beyond),
        (at(PARTS, knot), 1.0 - beyond),
        (at(PARTS, knot + 1), beyond),
    ]
}

impl Coach {
    /// What the forecast reads of a board that awaits its new tile.
    pub fn terms(&self, after: Grid, goal: Goal) -> Terms {
        let Some((specialist, ranked)) = self.specialists.of(after) else {
            return self.network_terms(after, goal);
        };
        // The specialist has read the board better than the patterns could.
        let mut terms: Terms = [(0, 0.0); _];
        let small = gathered(after, Endgame::LARGE);
        let lacking = (1_usize << goal.0).saturating_sub(gathered(after, goal.0) - small) >> Endgame::LARGE;
        let stage = specialist.endgame() as usize * MOST_LACKING + lacking.clamp(1, MOST_LACKING) - 1;
        let along = (specialist.log_odds(ranked) - LEAST_LOG_ODDS) / LOG_ODDS_GAP;
        let curve = curve(PATTERN_WEIGHTS + CURVE_WEIGHTS, stage, (small * 16) >> Endgame::LARGE, along);
        terms[8 * SHAPES.len()..].copy_from_slice(&curve);
        terms
    }

    /// The same, where no specialist has a say.
    pub fn network_terms(&self, after: Grid, goal: Goal) -> Terms {
        let mut terms: Terms = [(0, 1.0); _];
        let largest = after.two_largest().0;
        let level = Level::at(largest);
        let seen = if level == Level::Expert { kinds(after, largest) } else { after };
        let (patterns, rest) = terms.split_at_mut(8 * SHAPES.len());
        for (terms, turned) in patterns.chunks_exact_mut(SHAPES.len()).zip(seen.symmetries()) {
            for (shape, (term, cells)) in terms.iter_mut().zip(SHAPES).enumerate() {
                let table = level as usize * SHAPES.len() + shape;
                term.0 = cells
                    .into_iter()
                    .fold(table, |index, cell| index * KINDS + usize::from(turned.exponent(cell)));
            }
        }
        let along = self.network.value(after.familiar()).sqrt() / KNOT_GAP;
        let above = (0..CELLS).filter(|&cell| after.exponent(cell) >= goal.0).count().min(3);
        let stage = usize::from(goal.0.clamp(9, 15) - 9) * 4 + above;
        rest.copy_from_slice(&curve(PATTERN_WEIGHTS, stage, (gathered(after, goal.0) * 16) >> goal.0, along));
        terms
    }
}
