//! The endgame table. Its file, version 4, is `N2E4`, a checksum of the rest, and then a signed byte for
//! each weight, for each correction, and for the par of each stage.

use super::patterns::{Patterns, WEIGHTS, patterns};
use super::stage::Stage;
use crate::grid::Grid;
use crate::weights::{Damaged, seal, unseal};

const MAGIC: &[u8] = b"N2E4";

/// The number of further weights, which a board's patterns read only in a [hard](Stage::is_hard) stage.
pub const CORRECTIONS: usize = 1 << 20;

/// Estimates the chance of getting through a [`Stage`], and of leaving it with a board that is at par.
pub struct Table {
    weights: Box<[i8; WEIGHTS]>,
    corrections: Box<[i8; CORRECTIONS]>,
    pars: Vec<f32>,
}

impl Table {
    pub const FILE_NAME: &str = "endgame.bin";
    /// The log-odds that one unit of a stored weight represents.
    pub const UNIT: f32 = 1.0 / 64.0;
    /// The same for a stored par.
    const PAR_UNIT: f32 = 1.0 / 16.0;
    /// The log-odds of a board that training never met. They are low, so that play keeps to known shapes.
    pub const UNKNOWN: f32 = -6.0;

    /// Returns the contents of the file for these values, which are given in log-odds.
    pub fn write(weights: &[f32], corrections: &[f32], pars: &[f32]) -> Vec<u8> {
        let steps = |unit: f32| move |value: &f32| (value / unit).round() as i8 as u8;
        let weights = weights.iter().chain(corrections).map(steps(Self::UNIT));
        seal(MAGIC, &Vec::from_iter(weights.chain(pars.iter().map(steps(Self::PAR_UNIT)))))
    }

    /// Returns the contents of this table's file, with new corrections and new pars for the hard stages.
    pub fn corrected(&self, corrections: &[f32], hard_pars: &[f32]) -> Vec<u8> {
        let weights = Vec::from_iter(self.weights.iter().map(|&step| f32::from(step) * Self::UNIT));
        let pars =
            Stage::all().map(|stage| if stage.is_hard() { hard_pars } else { &self.pars }[stage.index()]);
        Self::write(&weights, corrections, &Vec::from_iter(pars))
    }

    pub fn read(file: &[u8]) -> Result<Self, Damaged> {
        let (rest, pars) = unseal(MAGIC, file)?.split_last_chunk::<{ Stage::COUNT }>().ok_or(Damaged)?;
        let (weights, corrections) = rest.split_at_checked(WEIGHTS).ok_or(Damaged)?;
        let signed = |steps: &[u8]| Box::from_iter(steps.iter().map(|&step| step as i8));
        Ok(Self {
            weights: signed(weights).try_into().or(Err(Damaged))?,
            corrections: signed(corrections).try_into().or(Err(Damaged))?,
            pars: pars.iter().map(|&step| f32::from(step as i8) * Self::PAR_UNIT).collect(),
        })
    }

    /// Returns the chance from a grid after a slide and before its new tile, for play without a search.
    #[inline]
    pub fn chance(&self, after: Grid) -> f32 {
        let patterns = patterns(after);
        let correction = if Stage::of(after).is_hard() { sum(&self.corrections, &patterns) } else { 0.0 };
        logistic(self.uncorrected(&patterns) + correction)
    }

    /// Returns the log-odds of a board with these patterns, without its corrections.
    #[inline]
    pub fn uncorrected(&self, patterns: &Patterns) -> f32 {
        Self::UNKNOWN + sum(&self.weights, patterns)
    }

    /// Returns the chance of a good board at the start of `stage`. Most real boards have less.
    #[inline]
    pub fn par(&self, stage: Stage) -> f32 {
        logistic(self.pars[stage.index()])
    }
}

#[inline]
fn sum<const COUNT: usize>(weights: &[i8; COUNT], patterns: &Patterns) -> f32 {
    patterns.iter().map(|&index| i32::from(weights[index as usize % COUNT])).sum::<i32>() as f32 * Table::UNIT
}

/// Converts log-odds to a probability.
#[inline]
pub fn logistic(log_odds: f32) -> f32 {
    1.0 / (1.0 + (-log_odds).exp())
}
