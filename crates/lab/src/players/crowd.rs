//! Many kinds of simulated player, each with several rates of careless moves.

use coach::Coach;
use coach::judge::best_move;
use coach::review::Habit;
use coach::steady::{Goal, Standing};
use engine::{Board, Direction, Generator, Seed, Start};
use solver::grid::{Grid, Slides};
use solver::search::Effort;

use super::{Played, Player, any, habits, planner};

/// How many moves in a thousand are made at random.
const SLIPS: [u32; 5] = [0, 5, 20, 60, 200];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    Simple(Player),
    /// The planner, this many moves deep.
    Planner(u8),
    /// The coach's steady player.
    Steady,
    /// The coach, this many moves deep.
    Coach(u8),
    WithHabit(Habit),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Person {
    pub kind: Kind,
    slips: u32,
}

pub fn everyone() -> Vec<Person> {
    let simple = [Player::Random, Player::Greedy, Player::CornerHabit].map(Kind::Simple);
    let searching =
        [Kind::Planner(1), Kind::Planner(2), Kind::Planner(3), Kind::Steady, Kind::Coach(1), Kind::Coach(2)];
    let kinds = simple.into_iter().chain(searching).chain(Habit::BEGINNER.map(Kind::WithHabit));
    kinds.flat_map(|kind| SLIPS.map(|slips| Person { kind, slips })).collect()
}

impl Person {
    pub fn play(self, coach: &mut Coach, slides: &Slides, seed: Seed) -> Played {
        Played::by(Start::seeded(seed), 32768, |board, dice| self.choose(coach, slides, board, dice))
    }

    fn choose(
        self,
        coach: &mut Coach,
        slides: &Slides,
        board: Board,
        dice: &mut Generator,
    ) -> Option<Direction> {
        let grid = Grid::fitted(board);
        match self.kind {
            _ if dice.below(1000) < self.slips => any(&Vec::from_iter(board.open_directions()), dice),
            Kind::Simple(player) => player.choose(coach, slides, board, dice),
            Kind::Planner(depth) => Some(planner::best(slides, grid, depth)?.0),
            Kind::Steady => {
                // No move makes this goal, so the steady player always answers with its next board.
                let next = coach.steady_move(grid, Goal(20));
                board.open_directions().find(|&way| next == Standing::Open(slides.all(grid)[way as usize].0))
            }
            Kind::Coach(plies) => best_move(coach, board, Effort::Plies(plies)),
            Kind::WithHabit(habit) => habits::choose(habit, coach, slides, board, dice),
        }
    }
}
