//! The simulated players who try each puzzle. Its large tiles must lie along the bottom, from the left.

use std::ops::AddAssign;

use coach::Coach;
use course::Puzzle;
use engine::Direction::{Down, Left, Right, Up};
use engine::{Board, Direction};
use solver::grid::{Grid, Slides};
use solver::search::Effort;

use crate::players::planner;
use crate::players::referee::Referee;

fn by_habit(board: Board) -> Vec<Direction> {
    [Down, Left, Right, Up].into_iter().filter(|&direction| board.slide(direction).is_some()).collect()
}

/// Returns the moves that score most, in the corner habit's order.
fn greediest(board: Board) -> Vec<Direction> {
    let points = |direction: Direction| board.slide(direction).map(|slide| slide.points);
    let most = Direction::ALL.into_iter().map(points).max().flatten();
    by_habit(board).into_iter().filter(|&direction| points(direction) == most).collect()
}

fn solves(puzzle: &Puzzle, mut choose: impl FnMut(Board) -> Option<Direction>) -> bool {
    puzzle.line().all(|(board, step)| choose(board) == Some(step.answer))
}

/// How many puzzles are solved without thought.
#[derive(Clone, Copy, Default)]
pub struct Habits {
    /// Down if it is open, and else left, right or up.
    pub corner: f64,
    /// The most points. Ties are broken at random, so this is an expected number.
    pub greedy: f64,
    /// The most points, with ties broken by the corner habit.
    pub greedy_in_corner: f64,
}

impl Habits {
    pub fn solving(puzzle: &Puzzle) -> Self {
        let by_luck = puzzle.line().map(|(board, step)| {
            let choices = greediest(board);
            f64::from(choices.contains(&step.answer)) / choices.len() as f64
        });
        Self {
            corner: solves(puzzle, |board| by_habit(board).first().copied()).into(),
            greedy: by_luck.product(),
            greedy_in_corner: solves(puzzle, |board| greediest(board).first().copied()).into(),
        }
    }

    pub const fn most(self) -> f64 {
        self.corner.max(self.greedy).max(self.greedy_in_corner)
    }
}

impl AddAssign for Habits {
    fn add_assign(&mut self, more: Self) {
        self.corner += more.corner;
        self.greedy += more.greedy;
        self.greedy_in_corner += more.greedy_in_corner;
    }
}

/// Ten solvers, from those who do not look ahead to those who look three moves deep.
#[derive(Default)]
pub struct Solvers(Referee);

impl Solvers {
    /// Returns how many of the ten get the puzzle wrong.
    pub fn failing(&self, coach: &mut Coach, slides: &Slides, puzzle: &Puzzle) -> u8 {
        let habits = Habits::solving(puzzle);
        let mut solved = vec![habits.corner > 0.0, habits.greedy_in_corner > 0.0];
        for looks_ahead in [false, true] {
            solved.push(puzzle.line().all(|(board, step)| {
                let grid = Grid::fitted(board);
                self.0.play(slides, grid, looks_ahead) == Some(slides.all(grid)[step.answer as usize].0)
            }));
        }
        for depth in 1..=3 {
            solved.push(solves(puzzle, |board| Some(planner::best(slides, Grid::fitted(board), depth)?.0)));
            solved.push(solves(puzzle, |board| {
                Some(coach.solver.values(board, Effort::Plies(depth)).best()?.0)
            }));
        }
        solved.into_iter().filter(|solved| !solved).count() as u8
    }
}
