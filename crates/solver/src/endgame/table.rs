//! The endgame table. Its file, version 3, is `N2E3`, a checksum of the rest, and then a signed byte for
//! each weight, followed by one for the par of each stage.

use super::patterns::{WEIGHTS, patterns};
use super::stage::Stage;
use crate::grid::Grid;
use crate::weights::{Damaged, seal, unseal};

const MAGIC: &[u8] = b"N2E3";

/// Estimates the chance of getting through a [`Stage`], and of leaving it with a board that is at par.
pub struct Table {
    weights: Box<[i8; WEIGHTS]>,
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

    /// Returns the contents of the file for these weights and pars, which are given in log-odds.
    pub fn write(weights: &[f32], pars: &[f32]) -> Vec<u8> {
        let steps = |unit: f32| move |value: &f32| (value / unit).round() as i8 as u8;
        let body = weights.iter().map(steps(Self::UNIT)).chain(pars.iter().map(steps(Self::PAR_UNIT)));
        seal(MAGIC, &Vec::from_iter(body))
    }

    pub fn read(file: &[u8]) -> Result<Self, Damaged> {
        let (weights, pars) = unseal(MAGIC, file)?.split_last_chunk::<{ Stage::COUNT }>().ok_or(Damaged)?;
        Ok(Self {
            weights: Box::from_iter(weights.iter().map(|&step| step as i8)).try_into().or(Err(Damaged))?,
            pars: pars.iter().map(|&step| logistic(f32::from(step as i8) * Self::PAR_UNIT)).collect(),
        })
    }

    /// Returns the chance from a grid after a slide and before its new tile, for play without a search.
    #[inline]
    pub fn chance(&self, after: Grid) -> f32 {
        let sum: i32 = patterns(after).into_iter().map(|index| i32::from(self.weights[index as usize])).sum();
        logistic(Self::UNKNOWN + sum as f32 * Self::UNIT)
    }

    /// Returns the chance of a good board at the start of `stage`. Three in four real boards have less.
    #[inline]
    pub fn par(&self, stage: Stage) -> f32 {
        self.pars[stage.index()]
    }
}

/// Converts log-odds to a probability.
#[inline]
pub fn logistic(log_odds: f32) -> f32 {
    1.0 / (1.0 + (-log_odds).exp())
}
