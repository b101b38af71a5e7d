//! Trains the endgame table by temporal-difference learning, one stage at a time. Most tries start from a
//! board on which an earlier try really entered the stage.

use anyhow::Result;
use engine::Generator;
use serde::{Deserialize, Serialize};
use solver::endgame::{LARGE, Patterns, Stage, Table, WEIGHTS, is_late, logistic, patterns};
use solver::grid::{Grid, Slides};

use super::formations::Formation;
use super::rounds::{Plan, Round};

/// The learning rate, which also falls linearly to zero during training.
const RATE: f32 = 0.016;
/// For this first share of the training, a higher rate finds the techniques sooner.
const EARLY: f32 = 0.04;
const EARLY_RATE: f32 = 0.05;
/// The λ of TD(λ): how much of a move's target comes from what really followed, rather than from the
/// estimate.
const LAMBDA: f32 = 0.3;
const MOST_WEIGHT: f32 = 127.0 * Table::UNIT;
/// This share of the boards that enter a stage are below its par.
const BELOW_PAR: f32 = 0.75;
const PAR_RATE: f32 = 0.05;
/// For this share of the training, a board that leaves its formation counts half. Otherwise the table
/// settles on places for the 256 that are easy to reach and hard to merge from.
const GUIDED: f32 = 0.025;
/// Before an endgame, a stage that ends outside the block counts this much. The block is lost less often
/// than the snake, but too long afterwards for a stage's own result to show it.
const OFF_BLOCK: f32 = 0.99;
const KEPT_ENTRIES: usize = 1000;

/// The boards on which tries have entered each stage, for each formation.
#[derive(Serialize, Deserialize)]
struct Entries(Vec<[Vec<u64>; Formation::ALL.len()]>);

impl Default for Entries {
    fn default() -> Self {
        Self(vec![Default::default(); Stage::COUNT])
    }
}

/// A board after a slide, as the table reads it.
struct Reading {
    after: Grid,
    patterns: Patterns,
    log_odds: f32,
}

struct Training<'a> {
    slides: &'a Slides,
    /// The weights and the pars are in log-odds.
    weights: &'a mut [f32; WEIGHTS],
    /// The block and the snake each have their own pars. With shared ones, the weaker formation's values
    /// would shrink from stage to stage, until its small risks were lost in the noise.
    pars: &'a mut [[f32; Stage::COUNT]],
    entries: &'a mut Entries,
    generator: Generator,
    done: f32,
    path: Vec<Patterns>,
}

impl Training<'_> {
    #[inline]
    fn log_odds(&self, patterns: &Patterns) -> f32 {
        // Eight independent sums are faster than one, because no addition waits for the one before.
        let mut sums = [0.0; 8];
        for indices in patterns.as_chunks::<8>().0 {
            sums = std::array::from_fn(|at| sums[at] + self.weights[indices[at] as usize % WEIGHTS]);
        }
        Table::UNKNOWN + sums.into_iter().sum::<f32>()
    }

    fn best_move(&self, grid: Grid) -> Option<Reading> {
        // All the patterns are found before any weight is read, so that the waits for memory overlap.
        let open = self.slides.all(grid).map(|(after, _)| (after != grid).then(|| (after, patterns(after))));
        let valued = open.iter().flatten().map(|read| (read, self.log_odds(&read.1)));
        let (&(after, patterns), log_odds) = valued.max_by(|a, b| a.1.total_cmp(&b.1))?;
        Some(Reading { after, patterns, log_odds })
    }

    fn start(&mut self, stage: Stage, formation: Formation) -> Grid {
        let entries = &self.entries.0[stage.index()][formation as usize];
        let laid_percent = if formation == Formation::Odd || self.done < GUIDED { 35 } else { 4 };
        if entries.len() < 16 || self.generator.below(100) < laid_percent {
            return formation.start(stage, self.slides, &mut self.generator);
        }
        Grid(entries[self.generator.below(entries.len() as u32) as usize])
    }

    /// Keeps a board that has entered a stage, and returns what it is worth to the stage that it `left`.
    fn enter(&mut self, grid: Grid, log_odds: f32, formation: Formation, left: Stage) -> f32 {
        let (stage, is_guided) = (Stage::of(grid).index(), self.done < GUIDED);
        let is_steered = left.large_tiles() < 4;
        let least = LARGE - u8::from(is_guided || is_steered);
        let kept_as = if formation.holds(grid, least) { formation } else { Formation::Odd };
        let is_snake = Formation::Snake.holds(grid, LARGE)
            && (formation == Formation::Snake || !Formation::Block.holds(grid, LARGE));
        let judged_as = if is_snake && !is_steered { Formation::Snake } else { Formation::Block };
        let mut worth = (logistic(log_odds) / logistic(self.pars[judged_as as usize][stage])).min(1.0);
        if is_steered && !Formation::Block.holds(grid, least) {
            worth *= OFF_BLOCK;
        }
        if let Some(pars) = self.pars.get_mut(kept_as as usize) {
            pars[stage] += PAR_RATE * (1.0 - self.done) * (BELOW_PAR - f32::from(log_odds < pars[stage]));
        }
        let entries = &mut self.entries.0[stage][kept_as as usize];
        if entries.len() == KEPT_ENTRIES {
            entries.swap_remove(self.generator.below(KEPT_ENTRIES as u32) as usize);
        }
        entries.push(grid.0);
        if is_guided && kept_as != formation { worth / 2.0 } else { worth }
    }

    /// Plays to the end of a stage and learns from it. Returns the number of moves.
    fn practise(&mut self, stage: Stage) -> u64 {
        let formation = Formation::any(&mut self.generator);
        let mut grid = self.start(stage, formation);
        // A crowded start may fall short of its stage, and a disordered one may be past it.
        let stage = Stage::of(grid);
        self.path.clear();
        let target = loop {
            let Some(Reading { after, patterns, log_odds }) = self.best_move(grid) else { break 0.0 };
            if Stage::of(grid) != stage {
                break self.enter(grid, log_odds, formation, stage);
            }
            self.path.push(patterns);
            grid = after.with_new_tile(&mut self.generator);
        };
        self.learn(target);
        self.path.len() as u64 + 1
    }

    fn learn(&mut self, mut target: f32) {
        let rate = if self.done < EARLY { EARLY_RATE } else { RATE } * (1.0 - self.done);
        for patterns in self.path.iter().rev() {
            let log_odds = self.log_odds(patterns);
            let before = logistic(log_odds);
            // Errors are small near chances of 0 and 1, so they are scaled up to make those boards
            // learn faster. A step has no limit, since one would hide the rare disasters that lose games.
            let scale = (4.0 * (before * (1.0 - before) + 0.005)).powf(-0.4);
            let step = rate * (target - before) * scale;
            for &index in patterns {
                let weight = &mut self.weights[index as usize % WEIGHTS];
                *weight = (*weight + step).clamp(-MOST_WEIGHT, MOST_WEIGHT);
            }
            target = LAMBDA * target + (1.0 - LAMBDA) * logistic(log_odds + step * patterns.len() as f32);
        }
    }
}

/// Returns the stages of the late game, each as many times as it deserves practice. Games are lost
/// where merged tiles crowd the board, and fewer games come to the stages after 32768.
fn timetable() -> Vec<Stage> {
    let times = |stage: Stage| {
        let lesser = stage.merged().count_ones() - stage.large_tiles();
        let crowding = [10, 10, 10, 12, 22, 80, 400, 240][stage.large_tiles() as usize];
        crowding * [2, 3, 4, 6][lesser as usize] / if stage.merged() < 32768 { 4 } else { 48 }
    };
    let late = Stage::all().filter(|stage| is_late(Grid(stage.merged().max(1).ilog2().into()).board()));
    late.flat_map(|stage| vec![stage; times(stage).max(1)]).collect()
}

/// Returns the table's file.
pub fn train(plan: &Plan) -> Result<Vec<u8>> {
    let (slides, timetable) = (Slides::default(), timetable());
    let learned =
        plan.run(WEIGHTS + 2 * Stage::COUNT, |learned, entries, Round { generator, moves, done }| {
            let (weights, pars) = learned.split_first_chunk_mut().expect("the weights come first");
            let pars = pars.as_chunks_mut().0;
            let mut training =
                Training { slides: &slides, weights, pars, entries, generator, done, path: Vec::new() };
            let mut played = 0;
            while played < moves {
                let stage = timetable[training.generator.below(timetable.len() as u32) as usize];
                played += training.practise(stage);
            }
        })?;
    let (weights, pars) = learned.split_at(WEIGHTS);
    // The file holds only the block's pars, which are near enough to the snake's for a search.
    Ok(Table::write(weights, &pars[..Stage::COUNT]))
}
