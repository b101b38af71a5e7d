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
        matches!(self, Self::Whole) || Grid(index as u64 & 0xF_FFFF).sum() < OPENING_SUM
    }

    /// Returns the quantisation step for a weight of this grade, in the units of a stored weight.
    const fn step(self, grade: usize) -> i32 {
        if matches!(self, Self::Whole) { 1024 >> grade } else { 1 }
    }
}

/// Predicts a weight from the weights already coded that share three or four of its five cells. It
/// uses integer arithmetic, so that the writer and every reader make exactly the same prediction.
struct Guesser {
    masks: Vec<usize>,
    parts: Vec<i32>,
}

impl Guesser {
    fn new() -> Self {
        let kept = (0_usize..1 << CELLS).filter(|cells| (3..=4).contains(&cells.count_ones()));
        let masks: Vec<usize> = kept.collect();
        Self { parts: vec![0; masks.len() << 16], masks }
    }

    fn slots(&self, index: usize) -> [usize; 15] {
        std::array::from_fn(|part| {
            let cells = (0..CELLS).rev().filter(|cell| self.masks[part] >> cell & 1 == 1);
            part << 16 | cells.fold(0, |slot, cell| slot << 4 | index >> (4 * cell) & 15)
        })
    }
}

/// Encodes or decodes that part of the network. When writing, `source` returns each weight's grade and
/// value. When reading, its results are ignored. In both cases this returns the network that a reader
/// gets.
pub fn code(coder: &mut impl Coder, part: Part, source: impl Fn(usize) -> (usize, i32)) -> Network {
    let mut network = Network::blank();
    let mut grades = vec![0_u8; WEIGHTS];
    let mut grade_model = vec![[Probability::default(); GRADES - 1]; 64 * 64];
    let mut size_model = vec![[Probability::default(); SIZE_BITS]; GRADES * 8];
    let mut digit_model = vec![[[Probability::default(); SIZE_BITS]; SIZE_BITS + 1]; GRADES];
    let mut sign_model = [Probability::default(); GRADES];
    let mut guesser = Guesser::new();
    let mut recent = 0;
    for index in (0..WEIGHTS).filter(|&index| part.holds(index)) {
        if index % (1 << 20) == 0 {
            guesser.parts.fill(0);
        }
        let (grade, weight) = source(index);
        // The grade is predicted from the patterns that have one tile halved, because those were
        // coded earlier and occur about as often as this one.
        let near: [usize; CELLS] = std::array::from_fn(|cell| {
            if index >> (4 * cell) & 15 == 0 { GRADES } else { grades[index - (1 << (4 * cell))].into() }
        });
        let context = ((near[0] * 8 + near[1]) * 8 + near[2]) * 8 + near[3].min(near[4]);
        let grade = coder.count(&mut grade_model[context], grade);
        if grade == 0 {
            continue;
        }
        grades[index] = grade as u8;

        let (slots, step) = (guesser.slots(index), part.step(grade));
        let guess = slots.iter().map(|&slot| guesser.parts[slot]).sum::<i32>() >> 4;
        let miss = (weight - guess + step / 2).div_euclid(step);
        let wanted = miss.unsigned_abs();
        let calm = (u32::BITS - (recent as u32 / step as u32).leading_zeros()).min(7) as usize;
        let size =
            coder.count(&mut size_model[grade * 8 + calm], (u32::BITS - wanted.leading_zeros()) as usize);
        let mut steps = i32::from(size > 0);
        for digit in (0..size.saturating_sub(1)).rev() {
            steps = steps << 1
                | i32::from(coder.bit(&mut digit_model[grade][size][digit], wanted >> digit & 1 == 1));
        }
        if size > 0 && coder.bit(&mut sign_model[grade], miss < 0) {
            steps = -steps;
        }
        let stored = (guess + steps * step).clamp(i16::MIN.into(), i16::MAX.into());
        network.0[index] = stored as i16;
        recent += (stored - guess).abs() - recent / 4;
        for slot in slots {
            guesser.parts[slot] += (stored - guess) / 4;
        }
    }
    network
}
