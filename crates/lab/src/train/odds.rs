//! Fits the forecast to the steady player's games, by temporal-difference learning with a logistic loss.

use coach::Coach;
use coach::steady::{Forecast, Goal, Standing, Terms, forecast_terms, network_terms};
use engine::{Generator, Seed};
use indicatif::ProgressBar;
use solver::endgame::{Endgame, logistic};
use solver::grid::{Grid, Slides};

use super::{formations, openings};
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

struct Fit<'a> {
    coach: &'a Coach,
    slides: Slides,
    generator: Generator,
    /// Each weight in log-odds, with the sum of its squared gradients.
    weights: Vec<(f32, f32)>,
    rate: f32,
    /// Boards on which a goal had just been made, indexed by the exponent of the next goal. Index 0
    /// holds the boards with their first 512. Those are kept apart because their next goal, 2048, is
    /// also a goal on boards that hold 16384.
    starts: Vec<Vec<Grid>>,
}

impl Fit<'_> {
    fn chance(&self, terms: &Terms) -> f32 {
        logistic(terms.iter().map(|&(index, share)| share * self.weights[index].0).sum())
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
                Standing::Open(after) if path.len() == limit => {
                    break self.chance(&forecast_terms(&self.coach.solver, after, goal));
                }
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
            lessons.push((terms, target - chance));
            if Endgame::ranked(after).is_some() {
                // The network's terms are trained too, because a coach that has not loaded the table
                // must forecast the same games.
                let terms = network_terms(&self.coach.solver, after, goal);
                lessons.push((terms, target - self.chance(&terms)));
            }
            target = LAMBDA * target + (1.0 - LAMBDA) * chance;
        }
        for (terms, error) in lessons {
            self.nudge(&terms, error);
        }
        boards
    }

    fn nudge(&mut self, terms: &Terms, error: f32) {
        for &(index, share) in terms {
            let (weight, squares) = &mut self.weights[index];
            let (gradient, unit) = (share * error, Forecast::unit(index));
            *squares += gradient * gradient;
            let step = self.rate * 16.0 * unit.sqrt() * gradient / squares.sqrt();
            *weight = (*weight + step).clamp(-127.0 * unit, 127.0 * unit);
        }
    }

    fn keep_start(&mut self, grid: Grid, goal: Goal) {
        let made = self.slides.all(grid).into_iter().find(|&slide| goal.is_made(grid, slide));
        let Some(next) = made.map(|(after, _)| after.with_new_tile(&mut self.generator)) else { return };
        let boards = &mut self.starts[if goal.0 == 9 { 0 } else { usize::from(Goal::of(next).0) }];
        if boards.len() == KEPT {
            boards.swap_remove(self.generator.below(KEPT as u32) as usize);
        }
        boards.push(next);
    }

    fn kept_start(&mut self, shelf: usize) -> Option<Grid> {
        any(&self.starts[shelf], &mut self.generator)
    }

    fn late_start(&mut self) -> Grid {
        // The steady player's own games seldom reach an endgame in any formation but a snake, so
        // other starts are added.
        if self.generator.below(3) == 0 {
            return formations::any_start(&self.slides, &mut self.generator);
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
                let worse = openings::jostled(grid, &self.slides, &mut self.generator);
                if self.slides.all(worse).iter().any(|&(after, _)| after != worse) {
                    grid = worse;
                }
            }
            moves += self.practise(grid, SHORT).len();
        }
        moves as u64
    }
}

/// Learns from about `moves` moves, and returns the odds file.
pub fn train(coach: &Coach, seed: Seed, moves: u64, progress: &ProgressBar) -> Vec<u8> {
    let mut fit = Fit {
        coach,
        slides: Slides::default(),
        generator: Generator::new(seed),
        weights: vec![(0.0, 1.0); Forecast::WEIGHTS],
        rate: RATE,
        starts: vec![Vec::new(); 18],
    };
    let mut played = [0; SHARES.len()];
    while let Some(done) = Some(played.iter().sum()).filter(|&done| done < moves) {
        progress.set_position(done);
        fit.rate = RATE * (1.0 - done as f32 / moves as f32);
        let level = (0..SHARES.len()).min_by_key(|&level| played[level] / SHARES[level]).unwrap_or(0);
        played[level] += fit.lesson(level);
    }
    let steps =
        fit.weights.iter().enumerate().map(|(index, (weight, _))| (weight / Forecast::unit(index)).round());
    steps.map(|steps| steps as i8 as u8).collect()
}
