//! One endgame's table. Its file, version 1, is `N2E1`, a checksum of the rest, the number of
//! large tiles, and then a signed byte for each weight.

use super::patterns::patterns;
use super::stage::Endgame;
use crate::grid::Grid;
use crate::weights::{Damaged, seal, unseal};

const MAGIC: &[u8] = b"N2E1";

/// Estimates the chance of winning one [`Endgame`].
pub struct Specialist {
    endgame: Endgame,
    weights: Box<[i8]>,
}

impl Specialist {
    /// The log-odds that one unit of a stored weight represents.
    pub const UNIT: f32 = 1.0 / 64.0;

    /// Returns the contents of the file for these weights, which are given in log-odds.
    pub fn write(endgame: Endgame, weights: &[f32]) -> Vec<u8> {
        let steps = weights.iter().map(|weight| (weight / Self::UNIT).round() as i8 as u8);
        seal(MAGIC, &Vec::from_iter([endgame.large_tiles()].into_iter().chain(steps)))
    }

    pub fn read(file: &[u8]) -> Result<Self, Damaged> {
        let (&large_tiles, steps) = unseal(MAGIC, file)?.split_first().ok_or(Damaged)?;
        let fits =
            |endgame: &&Endgame| endgame.large_tiles() == large_tiles && endgame.weights() == steps.len();
        let endgame = *Endgame::ALL.iter().find(fits).ok_or(Damaged)?;
        Ok(Self { endgame, weights: steps.iter().map(|&step| step as i8).collect() })
    }

    pub const fn endgame(&self) -> Endgame {
        self.endgame
    }

    /// Returns the log-odds of winning from a [`ranked`](Endgame::ranked) grid, after a slide and
    /// before its new tile.
    #[inline]
    pub fn log_odds(&self, after: Grid) -> f32 {
        let weights = patterns(self.endgame, after).map(|index| i32::from(self.weights[index as usize]));
        weights.into_iter().sum::<i32>() as f32 * Self::UNIT
    }
}

/// The specialists that a solver has so far.
#[derive(Default)]
pub struct Specialists([Option<Specialist>; Endgame::ALL.len()]);

impl Specialists {
    pub fn add(&mut self, specialist: Specialist) {
        let at = specialist.endgame as usize;
        self.0[at] = Some(specialist);
    }

    pub const fn get(&self, endgame: Endgame) -> Option<&Specialist> {
        self.0[endgame as usize].as_ref()
    }

    /// Returns the specialist for `grid` and the ranked grid that it reads, if that specialist is loaded.
    #[inline]
    pub fn of(&self, grid: Grid) -> Option<(&Specialist, Grid)> {
        let (endgame, ranked) = Endgame::ranked(grid)?;
        Some((self.get(endgame)?, ranked))
    }
}

/// Converts log-odds to a probability.
#[inline]
pub fn logistic(log_odds: f32) -> f32 {
    1.0 / (1.0 + (-log_odds).exp())
}
