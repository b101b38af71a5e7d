//! Fits the forecast to the steady player's games, by temporal-difference learning with a logistic loss.

use anyhow::Result;
use coach::Coach;
use coach::steady::{Forecast, Goal, Standing, Terms, forecast_terms};
use engine::Generator;
use serde::{Deserialize, Serialize};
use solver::endgame::{Stage, logistic};
use solver::grid::Grid;

use super::formations::Formation;
use super::openings;
use super::rounds::{Plan, Round};
use crate::players::any;

/// The λ of TD(λ): how much of a move's target comes from what really followed, rather than from the
/// estimate.
const LAMBDA: f32 = 0.97;
const RATE: f32 = 0.1;
/// A game from a spoiled board stops after this many moves, because by then it looks like any other game.
const SHORT: usize = 24;
/// How the moves are shared among the games toward 512, toward 2048, and beyond.
const SHARES: [u64; 3] = [2, 3, 5];
const KEPT: usize = 500;

/// What one core keeps between rounds.
#[derive(Serialize, Deserialize)]
struct Notes {
    /// The sum of each weight's squared gradients.
    squares: Vec<f32>,
    /// Boards on which a goal had just been made, indexed by the exponent of the next goal. Index 0
    /// holds the boards with their first 512. Those are kept apart because their next goal, 2048, is
    /// also a goal on boards that hold 16384.
    starts: Vec<Vec<u64>>,
    /// The moves played at each level of [`SHARES`].
    played: [u64; SHARES.len()],
}

impl Default for Notes {
    fn default() -> Self {
        Self { squares: vec![1.0; Forecast::WEIGHTS], starts: vec![Vec::new(); 18], played: [0; _] }
    }
}

struct Fit<'a> {
    coach: &'a Coach,
    generator: Generator,
    /// The weights, in log-odds.
    weights: &'a mut [f32],
    rate: f32,
    notes: &'a mut Notes,
}

impl Fit<'_> {
    fn chance(&self, terms: &Terms) -> f32 {
        logistic(terms.iter().map(|&(index, share)| share * self.weights[index]).sum())
    }

    fn forecast(&self, after: Grid, goal: Goal) -> f32 {
        match self.coach.solver.table_for(after) {
            Some(_) => self.coach.forecast(after, goal),
            None => self.chance(&forecast_terms(&self.coach.solver, after, goal)),
        }
    }

    /// Plays from `grid` for at most `limit` moves and learns from them. Returns every board of the game.
    fn practise(&mut self, mut grid: Grid, limit: usize) -> Vec<Grid> {
        let (goal, mut boards, mut path) = (Goal::of(grid), Vec::new(), Vec::new());
        let mut target = loop {
            boards.push(grid);
            match self.coach.steady_move(grid, goal) {
                Standing::Lost => break 0.0,
                Standing::Made => {
                    self.keep_start(grid, goal);
                    break 1.0;
                }
                Standing::Open(after) if path.len() == limit => break self.forecast(after, goal),
                Standing::Open(after) => {
                    path.push(after);
                    grid = after.with_new_tile(&mut self.generator);
                }
            }
        };
        // All targets are computed before any weight changes. Otherwise one game's luck would be
        // reinforced through its own later targets.
        let mut lessons = Vec::new();
        for &after in path.iter().rev() {
            let terms = forecast_terms(&self.coach.solver, after, goal);
            let chance = self.chance(&terms);
            // From an endgame on the coach itself plays. Its curves learn those odds, for the time before
            // the table has loaded. The patterns do not, or they would be too hopeful about other boards.
            if self.coach.solver.table_for(after).is_some() {
                target = self.coach.forecast(after, goal);
                let curve =
                    terms.map(|(index, share)| (index, share * f32::from(Forecast::is_in_curve(index))));
                lessons.push((curve, target - chance));
                continue;
            }
            lessons.push((terms, target - chance));
            target = LAMBDA * target + (1.0 - LAMBDA) * chance;
        }
        for (terms, error) in lessons {
            self.nudge(&terms, error);
        }
        boards
    }

    fn nudge(&mut self, terms: &Terms, error: f32) {
        for &(index, share) in terms {
            let (weight, squares) = (&mut self.weights[index], &mut self.notes.squares[index]);
            let (gradient, unit) = (share * error, Forecast::unit(index));
            *squares += gradient * gradient;
            let step = self.rate * 16.0 * unit.sqrt() * gradient / squares.sqrt();
            *weight = (*weight + step).clamp(-127.0 * unit, 127.0 * unit);
        }
    }

    fn keep_start(&mut self, grid: Grid, goal: Goal) {
        let made = self.coach.solver.slides.all(grid).into_iter().find(|&slide| goal.is_made(grid, slide));
        let Some(next) = made.map(|(after, _)| after.with_new_tile(&mut self.generator)) else { return };
        let boards = &mut self.notes.starts[if goal.0 == 9 { 0 } else { usize::from(Goal::of(next).0) }];
        if boards.len() == KEPT {
            boards.swap_remove(self.generator.below(KEPT as u32) as usize);
        }
        boards.push(next.0);
    }

    fn kept_start(&mut self, shelf: usize) -> Option<Grid> {
        any(&self.notes.starts[shelf], &mut self.generator).map(Grid)
    }

    fn late_start(&mut self) -> Grid {
        // The steady player's own games seldom reach an endgame in any formation but a snake, so
        // other starts are added.
        if self.generator.below(3) == 0 {
            let crowded = Stage::all().filter(|stage| stage.large_tiles() >= 3);
            let stage = any(&Vec::from_iter(crowded), &mut self.generator).expect("some stages are crowded");
            let formation = Formation::any(&mut self.generator);
            return formation.start(stage, &self.coach.solver.slides, &mut self.generator);
        }
        let shelf = 10 + self.generator.below(8) as usize;
        let grid = self.kept_start(shelf).unwrap_or_else(|| openings::tidy(&mut self.generator));
        // The steady player hardly ever makes 32768 itself, so a 16384 is sometimes doubled here.
        let huge = (0..engine::CELLS).find(|&cell| grid.exponent(cell) == 14);
        huge.filter(|_| self.generator.below(4) == 0).map_or(grid, |cell| Grid(grid.0 | 1 << (4 * cell)))
    }

    /// Practises one whole game, then as many moves again from spoiled copies of its boards. Returns
    /// the number of moves.
    fn lesson(&mut self, level: usize) -> u64 {
        let start = match level {
            0 => None,
            1 => self.kept_start(0),
            _ => Some(self.late_start()),
        };
        let start = start.unwrap_or_else(|| openings::fresh(&mut self.generator));
        let boards = self.practise(start, usize::MAX);
        let mut moves = boards.len();
        while moves < 2 * boards.len() {
            let mut grid = any(&boards, &mut self.generator).unwrap_or(start);
            // Some boards are spoiled several times over, to resemble a beginner's boards.
            for _ in 0..[1, 1, 1, 2, 4, 12][self.generator.below(6) as usize] {
                let worse = openings::jostled(grid, &self.coach.solver.slides, &mut self.generator);
                if self.coach.solver.slides.all(worse).iter().any(|&(after, _)| after != worse) {
                    grid = worse;
                }
            }
            moves += self.practise(grid, SHORT).len();
        }
        moves as u64
    }
}

/// Returns the odds file.
pub fn train(coach: &Coach, plan: &Plan) -> Result<Vec<u8>> {
    let weights = plan.run(Forecast::WEIGHTS, |weights, notes, Round { generator, moves, done }| {
        let mut fit = Fit { coach, generator, weights, rate: RATE * (1.0 - done), notes };
        let end = fit.notes.played.iter().sum::<u64>() + moves;
        while fit.notes.played.iter().sum::<u64>() < end {
            let level =
                (0..SHARES.len()).min_by_key(|&level| fit.notes.played[level] / SHARES[level]).unwrap_or(0);
            fit.notes.played[level] += fit.lesson(level);
        }
    })?;
    let steps = weights.iter().enumerate().map(|(index, weight)| (weight / Forecast::unit(index)).round());
    Ok(steps.map(|steps| steps as i8 as u8).collect())
}
