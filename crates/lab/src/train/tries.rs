//! Teaches the endgame table by temporal-difference learning, one stage at a time. Most tries start from a
//! board on which an earlier try really entered the stage.

use engine::Generator;
use serde::{Deserialize, Serialize};
use solver::endgame::{LARGE, Patterns, Stage, Table, logistic, patterns};
use solver::grid::{Grid, Slides};

use super::formations::Formation;
use super::rounds::Round;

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

/// The second pass tries the second-best move this often. Without that, a board that the first pass
/// thought bad is never played, and so never found to be good.
const EXPLORED_PERCENT: u32 = 3;
/// Between hard stages the par is higher, because the differences among good boards matter there.
const BELOW_HARD_PAR: f32 = 0.97;

/// The boards on which tries have entered each stage, for each formation.
#[derive(Serialize, Deserialize)]
pub struct Entries(Vec<[Vec<u64>; Formation::ALL.len()]>);

impl Default for Entries {
    fn default() -> Self {
        Self(vec![Default::default(); Stage::COUNT])
    }
}

/// A board after a slide, as the table reads it.
struct Reading {
    after: Grid,
    patterns: Patterns,
    /// The log-odds that this pass adds its weights to.
    given: f32,
    log_odds: f32,
}

struct Training<'a, const COUNT: usize> {
    slides: &'a Slides,
    first: Option<&'a Table>,
    /// The weights and the pars are in log-odds.
    weights: &'a mut [f32; COUNT],
    /// The block and the snake each have their own pars. With shared ones, the weaker formation's values
    /// would shrink from stage to stage, until its small risks were lost in the noise.
    pars: &'a mut [[f32; Stage::COUNT]],
    entries: &'a mut Entries,
    generator: Generator,
    done: f32,
    /// The moves of this try. An exploring move comes with the chance of the move that it replaced.
    path: Vec<(Reading, Option<f32>)>,
}

impl<const COUNT: usize> Training<'_, COUNT> {
    /// Whether the first pass has yet to get that far.
    fn is_before(&self, share: f32) -> bool {
        self.first.is_none() && self.done < share
    }

    fn learns(&self, stage: Stage) -> bool {
        self.first.is_none() || stage.is_hard()
    }

    #[inline]
    fn learned(&self, patterns: &Patterns) -> f32 {
        // Eight independent sums are faster than one, because no addition waits for the one before.
        let mut sums = [0.0; 8];
        for indices in patterns.as_chunks::<8>().0 {
            sums = std::array::from_fn(|at| sums[at] + self.weights[indices[at] as usize % COUNT]);
        }
        sums.into_iter().sum()
    }

    /// Returns the best move that does not lead to `except`.
    fn best_move(&self, grid: Grid, except: Grid) -> Option<Reading> {
        // All the patterns are found before any weight is read, so that the waits for memory overlap.
        let read = |after: Grid| (after != grid && after != except).then(|| (after, patterns(after)));
        let (open, learns) =
            (self.slides.all(grid).map(|(after, _)| read(after)), self.learns(Stage::of(grid)));
        let valued = open.iter().flatten().map(|read| {
            let given = self.first.map_or(Table::UNKNOWN, |table| table.uncorrected(&read.1));
            (read, given, if learns { given + self.learned(&read.1) } else { given })
        });
        let (&(after, patterns), given, log_odds) = valued.max_by(|a, b| a.2.total_cmp(&b.2))?;
        Some(Reading { after, patterns, given, log_odds })
    }

    fn start(&mut self, stage: Stage, formation: Formation) -> Grid {
        let entries = &self.entries.0[stage.index()][formation as usize];
        let laid_percent = if formation == Formation::Odd || self.is_before(GUIDED) { 35 } else { 4 };
        if entries.len() < 16 || self.generator.below(100) < laid_percent {
            return formation.start(stage, self.slides, &mut self.generator);
        }
        Grid(entries[self.generator.below(entries.len() as u32) as usize])
    }

    /// Keeps a board that has entered a stage, and returns what it is worth to the stage that it `left`.
    fn enter(&mut self, grid: Grid, log_odds: f32, formation: Formation, left: Stage) -> f32 {
        let (entered, is_guided) = (Stage::of(grid), self.is_before(GUIDED));
        let stage = entered.index();
        let is_steered = left.large_tiles() < 4;
        let least = LARGE - u8::from(is_guided || is_steered);
        let kept_as = if formation.holds(grid, least) { formation } else { Formation::Odd };
        let is_snake = Formation::Snake.holds(grid, LARGE)
            && (formation == Formation::Snake || !Formation::Block.holds(grid, LARGE));
        let judged_as = if is_snake && !is_steered { Formation::Snake } else { Formation::Block };
        let par = match self.first.filter(|_| !entered.is_hard()) {
            Some(table) => table.par(entered),
            None => logistic(self.pars[judged_as as usize][stage]),
        };
        let mut worth = (logistic(log_odds) / par).min(1.0);
        if is_steered && !Formation::Block.holds(grid, least) {
            worth *= OFF_BLOCK;
        }
        let has_explored = self.path.iter().any(|(_, replaced)| replaced.is_some());
        if let Some(pars) = self.pars.get_mut(kept_as as usize).filter(|_| !has_explored) {
            let below = if self.first.is_some() && left.is_hard() { BELOW_HARD_PAR } else { BELOW_PAR };
            pars[stage] += PAR_RATE * (1.0 - self.done) * (below - f32::from(log_odds < pars[stage]));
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
        let explores = self.first.is_some() && stage.is_hard();
        let target = loop {
            let Some(best) = self.best_move(grid, grid) else { break 0.0 };
            if Stage::of(grid) != stage {
                break self.enter(grid, best.log_odds, formation, stage);
            }
            let is_due = explores && self.generator.below(100) < EXPLORED_PERCENT;
            let step = match is_due.then(|| self.best_move(grid, best.after)).flatten() {
                Some(second) => (second, Some(logistic(best.log_odds))),
                None => (best, None),
            };
            grid = step.0.after.with_new_tile(&mut self.generator);
            self.path.push(step);
        };
        if self.learns(stage) {
            self.learn(target);
        }
        self.path.len() as u64 + 1
    }

    fn learn(&mut self, mut target: f32) {
        let rate = if self.is_before(EARLY) { EARLY_RATE } else { RATE } * (1.0 - self.done);
        for (Reading { patterns, given, .. }, replaced) in self.path.iter().rev() {
            let log_odds = given + self.learned(patterns);
            let before = logistic(log_odds);
            // Errors are small near chances of 0 and 1, so they are scaled up to make those boards
            // learn faster. A step has no limit, since one would hide the rare disasters that lose games.
            let scale = (4.0 * (before * (1.0 - before) + 0.005)).powf(-0.4);
            let step = rate * (target - before) * scale;
            for &index in patterns {
                let weight = &mut self.weights[index as usize % COUNT];
                *weight = (*weight + step).clamp(-MOST_WEIGHT, MOST_WEIGHT);
            }
            let now = logistic(log_odds + step * patterns.len() as f32);
            // The moves before an exploring one are not blamed for it.
            target = replaced.unwrap_or(LAMBDA * target + (1.0 - LAMBDA) * now);
        }
    }
}

/// Plays one round of tries, at stages from `timetable`. `learned` holds the weights and then the pars.
/// `first` is the result of the first pass, if this is the second.
pub fn play_round<const COUNT: usize>(
    slides: &Slides,
    first: Option<&Table>,
    timetable: &[Stage],
    learned: &mut [f32],
    entries: &mut Entries,
    Round { generator, moves, done }: Round,
) {
    let (weights, pars) = learned.split_first_chunk_mut::<COUNT>().expect("the weights come first");
    let pars = pars.as_chunks_mut().0;
    let mut training = Training { slides, first, weights, pars, entries, generator, done, path: Vec::new() };
    let mut played = 0;
    while played < moves {
        let stage = timetable[training.generator.below(timetable.len() as u32) as usize];
        played += training.practise(stage);
    }
}
