//! Trains the network. This module chooses the games to practise on, and how precisely each weight is
//! saved.

use engine::{Generator, Seed};
use indicatif::ProgressBar;

use super::carousel::Carousel;
use super::learner::{Learner, Step};
use super::openings;

const ROUNDS: u64 = 100;
/// From this round on, the learning rate is multiplied by `COOLING` after each round.
const HOT_ROUNDS: u64 = 25;
const COOLING: f32 = 0.96;
/// During this many rounds at the start, tidy games also add boards to the carousel, whose late
/// stages are still empty.
const STOCKING_ROUNDS: u64 = 5;

/// The share of training that starts from tidy boards, as (one move in this many, the most moves in a
/// game).
const TIDY: (u64, usize) = (5, 300);
/// The share of training that starts from boards spoiled by careless moves, in the same form as [`TIDY`].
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
    fn practise(&mut self, grid: solver::grid::Grid, limit: usize, steps: &mut Vec<Step>) -> u64 {
        self.learner.practise(grid, limit, &mut self.generator, steps);
        // The extra 1 makes a board that is stuck from the start count too, so that the training
        // loops always end.
        let moves = steps.len() as u64 + 1;
        self.moves += moves;
        moves
    }

    /// Practises one whole game, then short games until the jostled and tidy boards have had their
    /// share of moves.
    fn lesson(&mut self, stocking: bool, game: &mut Vec<Step>, short: &mut Vec<Step>) {
        let start = self.carousel.pick(&mut self.generator);
        self.practise(start, usize::MAX, game);
        self.carousel.collect(game, &mut self.generator);
        while self.jostled_moves * JOSTLED.0 < self.moves {
            // Half of these boards come from the game just played, and half are tidy boards.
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
    solver::weights::write(|index| (grade(histories[index].visits, moves), weights[index]))
}

/// How many times a weight must be used, per billion moves, to earn each grade of precision.
const GRADE_VISITS: [u64; solver::weights::GRADES - 1] = [60, 1000, 6000, 36_000, 216_000, 1_296_000];

fn grade(visits: u32, moves: u64) -> usize {
    let in_a_billion = u64::from(visits) * 1_000_000_000 / moves.max(1);
    GRADE_VISITS.iter().filter(|&&needed| in_a_billion >= needed).count()
}
