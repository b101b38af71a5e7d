//! Trains on two cores, in rounds. Each core learns on its own copy of the weights, and the copies are
//! combined after each round. The result therefore depends on the seed alone, and a run can be resumed.

use std::path::Path;
use std::{fs, thread};

use anyhow::{Context, Result, ensure};
use engine::{Generator, Seed};
use indicatif::ProgressBar;
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

/// The most moves that each core plays in a round. Short runs get shorter rounds.
const ROUND_MOVES: u64 = 1_000_000;
const FEWEST_ROUNDS: u64 = 50;
const ROUNDS_BETWEEN_SAVES: u64 = 50;
/// The share of each core's change that is kept. Keeping all would overshoot where both learned the
/// same thing, and keeping half would slow the weights that only one of them met.
const KEPT: f32 = 0.75;

/// What one core does in one round.
pub struct Round {
    pub generator: Generator,
    pub moves: u64,
    /// The share of the whole run that lies before this round.
    pub done: f32,
}

#[derive(Serialize, Deserialize)]
struct Run<N> {
    plan: (Seed, u64),
    rounds_done: u64,
    weights: Vec<f32>,
    /// What each core keeps for itself between rounds.
    notes: [N; 2],
}

/// A run of training, and the file in which it is saved as it goes.
pub struct Plan<'a> {
    pub seed: Seed,
    pub moves: u64,
    pub checkpoint: &'a Path,
    pub progress: &'a ProgressBar,
}

impl Plan<'_> {
    /// Returns `count` weights, which begin at zero or where the checkpoint left them, after `practise`
    /// has changed them in every round.
    pub fn run<N: Default + Send + Serialize + DeserializeOwned>(
        &self,
        count: usize,
        practise: impl Fn(&mut [f32], &mut N, Round) + Sync,
    ) -> Result<Vec<f32>> {
        let mut run = self.resumed(count)?;
        let rounds = self.moves.div_ceil(2 * ROUND_MOVES).max(FEWEST_ROUNDS);
        let mut copies = [run.weights.clone(), run.weights.clone()];
        self.progress.set_length(self.moves);
        while run.rounds_done < rounds {
            self.progress.set_position(self.moves * run.rounds_done / rounds);
            thread::scope(|scope| {
                for (core, (weights, notes)) in (0..).zip(copies.iter_mut().zip(&mut run.notes)) {
                    let round = Round {
                        generator: Generator::new(Seed(self.seed.0 ^ (2 * run.rounds_done + core + 1) << 32)),
                        moves: self.moves / (2 * rounds),
                        done: run.rounds_done as f32 / rounds as f32,
                    };
                    scope.spawn(|| practise(weights, notes, round));
                }
            });
            let [first, second] = &mut copies;
            for ((weight, first), second) in run.weights.iter_mut().zip(first).zip(second) {
                *weight += KEPT * (*first + *second - 2.0 * *weight);
                (*first, *second) = (*weight, *weight);
            }
            run.rounds_done += 1;
            if run.rounds_done % ROUNDS_BETWEEN_SAVES == 0 {
                self.save(&run)?;
            }
        }
        fs::remove_file(self.checkpoint)?;
        Ok(run.weights)
    }

    fn resumed<N: Default + DeserializeOwned>(&self, count: usize) -> Result<Run<N>> {
        let plan = (self.seed, self.moves);
        if !self.checkpoint.exists() {
            return Ok(Run { plan, rounds_done: 0, weights: vec![0.0; count], notes: Default::default() });
        }
        let foreign =
            || format!("{} is from another run: delete it to start anew", self.checkpoint.display());
        let run: Run<N> = postcard::from_bytes(&fs::read(self.checkpoint)?).ok().with_context(foreign)?;
        ensure!(run.plan == plan && run.weights.len() == count, foreign());
        Ok(run)
    }

    fn save<N: Serialize>(&self, run: &Run<N>) -> Result<()> {
        // A run that is stopped in the middle of a write must still find the last whole checkpoint.
        let unfinished = self.checkpoint.with_extension("part");
        fs::write(&unfinished, postcard::to_allocvec(run).ok().context("cannot encode the checkpoint")?)?;
        Ok(fs::rename(unfinished, self.checkpoint)?)
    }
}

#[cfg(test)]
mod tests {
    use std::panic::{AssertUnwindSafe, catch_unwind};

    use super::*;

    #[test]
    fn a_stopped_run_goes_on_to_the_same_weights() {
        let checkpoint = std::env::temp_dir().join(format!("twenty48-{}.checkpoint", std::process::id()));
        let progress = ProgressBar::hidden();
        let run = |seed, span: std::ops::Range<f32>| {
            let plan =
                Plan { seed: Seed(seed), moves: 160_000_000, checkpoint: &checkpoint, progress: &progress };
            plan.run(3, |weights, rounds: &mut u32, mut round| {
                assert!(span.contains(&round.done));
                *rounds += 1;
                weights[round.generator.below(3) as usize] += *rounds as f32;
            })
        };
        let whole = run(1, 0.0..1.0).unwrap();
        assert_ne!(whole, run(2, 0.0..1.0).unwrap());

        assert!(catch_unwind(AssertUnwindSafe(|| run(1, 0.0..0.7))).is_err());
        assert!(run(2, 0.0..1.0).unwrap_err().to_string().contains("another run"));
        assert_eq!(run(1, 0.6..1.0).unwrap(), whole);
        assert!(!checkpoint.exists());
    }
}
