//! The probability model of the weights file. Each weight is stored as its grade and its difference
//! from a prediction, which is made from the weights before it.

use super::coder::{Coder, Probability};
use crate::grid::Grid;
use crate::network::{Network, WEIGHTS};

/// The number of grades of precision. Grade 0 means that the weight is dropped.
pub const GRADES: usize = 7;
/// The opening's weights serve every board whose tiles add up to less than this.
pub const OPENING_SUM: u32 = 224;
const CELLS: usize = 5;
/// The number of patterns of one shape, and of those that differ only in their first cell.
const SHAPE: usize = 1 << (4 * CELLS);
const ROW: usize = 16;
/// The number of ways to choose three or four of five cells.
const SHARES: usize = 15;
const SIZE_BITS: usize = 16;

/// The weights that a file holds.
#[derive(Clone, Copy)]
pub enum Part {
    /// All of them, each rounded as its grade allows.
    Whole,
    /// Those of the boards whose tiles add up to less than [`OPENING_SUM`]. They are copied from a whole
    /// file, so they must not be rounded again.
    Opening,
}

impl Part {
    fn holds(self, index: usize) -> bool {
        matches!(self, Self::Whole) || Grid((index % SHAPE) as u64).sum() < OPENING_SUM
    }

    /// Returns the quantisation step for a weight of this grade, in the units of a stored weight.
    const fn step(self, grade: usize) -> i32 {
        if matches!(self, Self::Whole) { 1024 >> grade } else { 1 }
    }
}

/// Returns `pattern` without one of its cells. A cell past its end leaves it as it is.
const fn without(pattern: usize, cell: usize) -> usize {
    let below = (1 << (4 * cell)) - 1;
    pattern & below | pattern >> 4 & !below
}

/// Returns where in [`Model::shares`] each choice of three or four of a weight's five cells is.
fn share_slots(index: usize) -> [usize; SHARES] {
    let (mut slots, mut share) = ([0; SHARES], 0);
    for first in 0..CELLS {
        for second in first..CELLS {
            slots[share] = share << 16 | without(without(index % SHAPE, first), second);
            share += 1;
        }
    }
    slots
}

/// What the weights so far say about the next one.
struct Model {
    part: Part,
    network: Network,
    grades: Vec<u8>,
    grade_model: Vec<[Probability; GRADES - 1]>,
    size_model: [[Probability; SIZE_BITS]; GRADES * 8],
    digit_model: [[[Probability; SIZE_BITS]; SIZE_BITS + 1]; GRADES],
    sign_model: [Probability; GRADES],
    /// A weight is predicted from the weights that share three or four of its cells. These are
    /// integers, so that the writer and every reader make exactly the same prediction.
    shares: Vec<i32>,
    /// A running sum of the latest errors of prediction.
    recent: i32,
}

impl Model {
    fn new(part: Part) -> Self {
        Self {
            part,
            network: Network::blank(),
            grades: vec![0; WEIGHTS],
            grade_model: vec![Default::default(); 64 * 64],
            size_model: [Default::default(); GRADES * 8],
            digit_model: Default::default(),
            sign_model: Default::default(),
            shares: vec![0; SHARES << 16],
            recent: 0,
        }
    }

    /// Codes the sixteen weights from `start` on, whose patterns differ only in their first cell.
    // A browser optimizes a wasm function only for its next call, so one long loop would stay slow.
    #[inline(never)]
    fn code_row(&mut self, coder: &mut impl Coder, start: usize, source: &impl Fn(usize) -> (usize, i32)) {
        // The grade is predicted from the patterns that have one tile halved, because those were
        // coded earlier and occur about as often as this one.
        let halved = |cell: usize| match start >> (4 * cell) & 15 {
            0 => [GRADES as u8; ROW],
            _ => *self.grades[start - (1 << (4 * cell))..].first_chunk().expect("it is an earlier row"),
        };
        let near = [halved(1), halved(2), halved(3), halved(4)];
        let mut last = GRADES;
        for (at, index) in (start..start + ROW).enumerate() {
            // The rest of the row has larger tiles, so the part lacks those too.
            if !self.part.holds(index) {
                break;
            }
            let (grade, weight) = source(index);
            let near = near.each_ref().map(|row| usize::from(row[at]));
            let context = ((last * 8 + near[0]) * 8 + near[1]) * 8 + near[2].min(near[3]);
            last = coder.count(&mut self.grade_model[context], grade);
            if last > 0 {
                self.code_weight(coder, index, last, weight);
            }
        }
    }

    fn code_weight(&mut self, coder: &mut impl Coder, index: usize, grade: usize, weight: i32) {
        let (slots, step) = (share_slots(index), self.part.step(grade));
        let guess = slots.iter().map(|&slot| self.shares[slot]).sum::<i32>() >> 4;
        let miss = (weight - guess + step / 2).div_euclid(step);
        let wanted = miss.unsigned_abs();
        let bits = |number: u32| (u32::BITS - number.leading_zeros()) as usize;
        let calm = bits(self.recent as u32 / step as u32).min(7);
        let size = coder.count(&mut self.size_model[grade * 8 + calm], bits(wanted));
        let mut steps = i32::from(size > 0);
        for digit in (0..size.saturating_sub(1)).rev() {
            let is_set = coder.bit(&mut self.digit_model[grade][size][digit], wanted >> digit & 1 == 1);
            steps = steps << 1 | i32::from(is_set);
        }
        if size > 0 && coder.bit(&mut self.sign_model[grade], miss < 0) {
            steps = -steps;
        }
        let stored = (guess + steps * step).clamp(i16::MIN.into(), i16::MAX.into());
        (self.grades[index], self.network.0[index]) = (grade as u8, stored as i16);
        self.recent += (stored - guess).abs() - self.recent / 4;
        for slot in slots {
            self.shares[slot] += (stored - guess) / 4;
        }
    }
}

/// Encodes or decodes that part of the network. When writing, `source` returns each weight's grade and
/// value. When reading, its results are ignored. In both cases this returns the network that a reader
/// gets.
pub fn code(coder: &mut impl Coder, part: Part, source: impl Fn(usize) -> (usize, i32)) -> Network {
    let mut model = Model::new(part);
    for shape in (0..WEIGHTS).step_by(SHAPE) {
        model.shares.fill(0);
        for start in (shape..shape + SHAPE).step_by(ROW).filter(|&start| part.holds(start)) {
            model.code_row(coder, start, &source);
        }
    }
    model.network
}
