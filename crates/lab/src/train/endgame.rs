//! Trains one endgame's specialist by temporal-difference learning on the chance of winning.

use coach::Coach;
use coach::board::Style;
use coach::steady::{Goal, Standing};
use engine::{Generator, Seed};
use indicatif::ProgressBar;
use solver::endgame::{Endgame, Patterns, Specialist, logistic, patterns};
use solver::grid::{Grid, Slides};

use super::formations::Formation;

/// The initial learning rate. It falls linearly to zero during training.
const RATE: f32 = 0.045;
/// The λ of TD(λ): how much of a move's target comes from what really followed, rather than from the
/// estimate.
const LAMBDA: f32 = 0.5;
const MOST_WEIGHT: f32 = 127.0 * Specialist::UNIT;
/// For this many moves at the start of training, the large tiles may not move. The specialist thus
/// learns to hold them in place before anything else.
const STILL_MOVES: u64 = 30_000_000;
/// The weights are updated after each stretch of a game. A stretch has between this many moves and
/// twice as many.
const STRETCH: u32 = 20;
/// A lost game backs up a few stretches and plays on, up to this many times. The hardest parts thus
/// get the most practice, and training reaches the end of the endgame long before it could win a
/// whole game.
const RETRIES: u32 = 10;
/// The value of a win that leaves the largest tile out of its corner. The penalty steers play into a
/// formation that the next endgame's specialist knows.
const LOOSE_WIN: f32 = 0.8;
/// If merging the chain takes more moves than this, the game has stalled and counts as half a win.
const MERGING_MOVES: u32 = 80;

struct Training<'a> {
    /// This coach's steady player makes the final merges of the chain.
    coach: &'a Coach,
    endgame: Endgame,
    slides: Slides,
    generator: Generator,
    /// The weights, in log-odds.
    weights: Vec<f32>,
    rate: f32,
    holds_still: bool,
    moves: u64,
}

enum Stretch {
    Won,
    Lost,
    Open(Grid),
}

impl Training<'_> {
    fn log_odds(&self, patterns: &Patterns) -> f32 {
        // Eight independent sums are faster than one, because no addition waits for the one before.
        let mut sums = [0.0; 8];
        for indices in patterns.as_chunks::<8>().0 {
            sums = std::array::from_fn(|at| sums[at] + self.weights[indices[at] as usize]);
        }
        sums.into_iter().sum()
    }

    /// Returns the grid after the move with the highest log-odds, with its patterns and those log-odds.
    fn best_move(&self, grid: Grid) -> Option<(Grid, Patterns, f32)> {
        let held = if self.holds_still { grid.large_bits() * 15 } else { 0 };
        let mut best: Option<(Grid, Patterns, f32)> = None;
        for (after, _) in self.slides.all(grid) {
            if after != grid && (after.0 ^ grid.0) & held == 0 {
                let patterns = patterns(self.endgame, after);
                let log_odds = self.log_odds(&patterns);
                if best.as_ref().is_none_or(|best| log_odds > best.2) {
                    best = Some((after, patterns, log_odds));
                }
            }
        }
        best
    }

    /// Lets the steady player merge the whole chain after the winning 512, and returns the value of
    /// the outcome.
    fn merge_chain(&mut self, mut after: Grid) -> f32 {
        let goal = Goal(Endgame::LARGE + self.endgame.large_tiles());
        for _ in 0..MERGING_MOVES {
            let grid = after.with_new_tile(&mut self.generator);
            match self.coach.steady_move(grid, goal) {
                Standing::Lost => return 0.0,
                Standing::Made if Style::of(grid) == Style::Loose => return LOOSE_WIN,
                Standing::Made => return 1.0,
                Standing::Open(next) => after = next,
            }
        }
        0.5
    }

    fn stretch(&mut self, mut grid: Grid) -> Stretch {
        let length = (STRETCH + self.generator.below(STRETCH)) as usize;
        let mut path = Vec::with_capacity(length);
        let (target, end) = loop {
            self.moves += 1;
            let Some((after, patterns, log_odds)) = self.best_move(grid) else { break (0.0, Stretch::Lost) };
            if path.len() == length {
                break (logistic(log_odds), Stretch::Open(grid));
            }
            path.push(patterns);
            if self.endgame.is_won(after) {
                break (self.merge_chain(after), Stretch::Won);
            }
            grid = after.with_new_tile(&mut self.generator);
        };
        self.learn(&path, target);
        end
    }

    fn learn(&mut self, path: &[Patterns], mut target: f32) {
        for patterns in path.iter().rev() {
            let log_odds = self.log_odds(patterns);
            let before = logistic(log_odds);
            // Errors are small near chances of 0 and 1, so they are scaled up to make those boards
            // learn as fast as the others.
            let step = self.rate * (target - before) / (2.0 * (before * (1.0 - before) + 0.002).sqrt());
            for &index in patterns {
                let weight = &mut self.weights[index as usize];
                *weight = (*weight + step).clamp(-MOST_WEIGHT, MOST_WEIGHT);
            }
            target = LAMBDA * target + (1.0 - LAMBDA) * logistic(log_odds + step * patterns.len() as f32);
        }
    }

    fn game(&mut self, start: Grid) {
        let (mut reached, mut losses) = (vec![start], 0);
        while let Some(&grid) = reached.last().filter(|_| losses <= RETRIES) {
            match self.stretch(grid) {
                Stretch::Won => break,
                Stretch::Open(next) => reached.push(next),
                Stretch::Lost => {
                    losses += 1;
                    let back = self.generator.below(3) as usize;
                    reached.truncate(reached.len().saturating_sub(back).max(1));
                }
            }
        }
    }
}

/// Learns from about `moves` moves, and returns the specialist's file.
pub fn train(coach: &Coach, endgame: Endgame, seed: Seed, moves: u64, progress: &ProgressBar) -> Vec<u8> {
    let mut training = Training {
        coach,
        endgame,
        slides: Slides::default(),
        generator: Generator::new(seed),
        weights: vec![0.0; endgame.weights()],
        rate: RATE,
        holds_still: true,
        moves: 0,
    };
    let mut played = Formation::SHARES.map(|(formation, share)| (formation, share, 0));
    while training.moves < moves {
        let began = training.moves;
        progress.set_position(began);
        training.rate = RATE * (1.0 - began as f32 / moves as f32);
        training.holds_still = began < STILL_MOVES.min(moves / 3);
        let behind = played.iter_mut().min_by_key(|(_, share, moves)| moves / share);
        let (formation, _, moves) = behind.expect("there are formations");
        let start = formation.start(endgame, &training.slides, &mut training.generator);
        training.game(start);
        *moves += training.moves - began;
    }
    Specialist::write(endgame, &training.weights)
}
