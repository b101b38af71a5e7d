//! The training run: which games to practise on, and how the weights are saved.

use engine::{Generator, Seed};
use indicatif::ProgressBar;

use super::carousel::Carousel;
use super::learner::{Learner, Step};
use super::openings;

const ROUNDS: u64 = 100;
/// After these rounds the rate falls by `COOLING` in each.
const HOT_ROUNDS: u64 = 25;
const COOLING: f32 = 0.96;
/// In these first rounds tidy games stock the carousel, whose late stages are still empty.
const STOCKING_ROUNDS: u64 = 5;

/// One move in this many is played from a tidy board, in games of this many moves.
const TIDY: (u64, usize) = (5, 300);
/// The same for boards that careless moves have spoiled.
const JOSTLED: (u64, usize) = (10, 40);

struct Training {
    learner: Learner,
    carousel: Carousel,
    generator: Generator,
    moves: u64,
    tidy_moves: u64,
    jostled_moves: u64,
}

impl Training {
    fn practise(&mut self, grid: coach::Grid, limit: usize, steps: &mut Vec<Step>) -> u64 {
        self.learner.practise(grid, limit, &mut self.generator, steps);
        // A board that is stuck from the start counts too, so that every loop ends.
        let moves = steps.len() as u64 + 1;
        self.moves += moves;
        moves
    }

    /// One whole game, then short ones until the other two kinds have had their share.
    fn lesson(&mut self, stocking: bool, game: &mut Vec<Step>, short: &mut Vec<Step>) {
        let start = self.carousel.pick(&mut self.generator);
        self.practise(start, usize::MAX, game);
        self.carousel.collect(game, &mut self.generator);
        while self.jostled_moves * JOSTLED.0 < self.moves {
            // Half are from its own game, and half tidy.
            let own = game.get(self.generator.below(2 * game.len() as u32) as usize);
            let grid = own.map_or_else(|| openings::tidy(&mut self.generator), |step| step.before);
            let grid = openings::jostled(grid, &self.learner.slides, &mut self.generator);
            self.jostled_moves += self.practise(grid, JOSTLED.1, short);
        }
        while self.tidy_moves * TIDY.0 < self.moves {
            let grid = openings::tidy(&mut self.generator);
            self.tidy_moves += self.practise(grid, TIDY.1, short);
            if stocking {
                self.carousel.collect(short, &mut self.generator);
            }
        }
    }
}

/// Learns from about `moves` moves, and returns the weights file.
pub fn train(seed: Seed, moves: u64, progress: &ProgressBar) -> Vec<u8> {
    let mut training = Training {
        learner: Learner::new(),
        carousel: Carousel::new(),
        generator: Generator::new(seed),
        moves: 0,
        tidy_moves: 0,
        jostled_moves: 0,
    };
    let (mut game, mut short) = (Vec::new(), Vec::new());
    for round in 1..=ROUNDS {
        while training.moves < moves * round / ROUNDS {
            training.lesson(round <= STOCKING_ROUNDS, &mut game, &mut short);
            progress.set_position(training.moves);
        }
        if round >= HOT_ROUNDS {
            training.learner.rate *= COOLING;
        }
    }
    let Learner { weights, histories, .. } = training.learner;
    coach::weights::write(|index| (grade(histories[index].visits, moves), weights[index]))
}

/// The visits in a billion moves that earn a weight each grade of precision.
const GRADE_VISITS: [u64; coach::weights::GRADES - 1] = [60, 1000, 6000, 36_000, 216_000, 1_296_000];

fn grade(visits: u32, moves: u64) -> usize {
    let in_a_billion = u64::from(visits) * 1_000_000_000 / moves.max(1);
    GRADE_VISITS.iter().filter(|&&needed| in_a_billion >= needed).count()
}
