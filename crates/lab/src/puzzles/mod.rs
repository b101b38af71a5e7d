//! Makes the puzzles of Learn from simulated games. `docs/learn.md` explains the method.

pub mod check;
mod proof;
mod solvers;
mod theme;

use std::collections::HashSet;

use coach::Coach;
use coach::explain::lookalikes;
use course::{Orientation, Puzzle, Step, Theme};
use engine::{Board, Direction, Generator, Seed, Spawn, Tile};
use indicatif::ProgressBar;
use solver::grid::{Grid, Slides};

use self::solvers::{Habits, Solvers};
use crate::players::crowd::{Kind, Person, everyone};
use crate::players::{Played, any};

const MOST_STEPS: usize = 3;
/// A game gives only a few puzzles, this many moves apart, so that no two look alike.
const MOST_FROM_A_GAME: usize = 6;
const MOVES_APART: usize = 60;
const SMALLEST_TOP_TILE: u32 = 64;
/// No theme has more than this share of the set, in percent.
const MOST_OF_A_THEME: usize = 25;
/// A player who only follows a habit solves no more than this share of the set.
const MOST_BY_HABIT: f64 = 0.35;

/// The hopeless players never build a board worth studying, and the best hardly ever err.
fn errs_as_people_do(person: &Person) -> bool {
    matches!(person.kind, Kind::Planner(_) | Kind::Steady | Kind::WithHabit(_))
}

/// Returns `count` puzzles, from the easiest to the hardest.
pub fn make(coach: &mut Coach, seed: Seed, count: usize, bar: &ProgressBar) -> Vec<Puzzle> {
    let people = Vec::from_iter(everyone().into_iter().filter(errs_as_people_do));
    let mut maker = Maker {
        coach,
        slides: Slides::default(),
        solvers: Solvers::default(),
        dice: Generator::new(seed),
        count,
        puzzles: Vec::new(),
        boards: HashSet::new(),
        habits: Habits::default(),
    };
    for (game, person) in (0..).zip(people.iter().cycle()) {
        let played = person.play(maker.coach, &maker.slides, Seed(seed.0.wrapping_add(game)));
        maker.search(&played);
        bar.set_position(maker.puzzles.len() as u64);
        if maker.puzzles.len() == count {
            break;
        }
    }
    let mut puzzles = maker.puzzles;
    puzzles.sort_by_key(|puzzle| (puzzle.difficulty, puzzle.steps.len(), puzzle.board.largest()));
    puzzles
}

/// Gives puzzles the coach's present reasons. They keep their boards, answers and themes.
pub fn explain_again(coach: &mut Coach, puzzles: &mut [Puzzle], bar: &ProgressBar) {
    let slides = Slides::default();
    for puzzle in puzzles {
        let boards = Vec::from_iter(puzzle.line().map(|(board, _)| board));
        for (board, step) in boards.into_iter().zip(&mut puzzle.steps) {
            if let Some(reasons) = theme::explain(coach, &slides, board, step.answer) {
                (step.merit, step.faults) = reasons;
            }
            step.lookalikes = lookalikes(&slides, board, step.answer, step.merit);
        }
        bar.inc(1);
    }
}

struct Maker<'a> {
    coach: &'a mut Coach,
    slides: Slides,
    solvers: Solvers,
    dice: Generator,
    count: usize,
    puzzles: Vec<Puzzle>,
    boards: HashSet<Board>,
    /// How many of the puzzles each habit solves.
    habits: Habits,
}

impl Maker<'_> {
    fn search(&mut self, played: &Played) {
        let (mut found, mut from) = (0, 0);
        for (at, &(board, direction)) in played.moves.iter().enumerate() {
            if at < from || found == MOST_FROM_A_GAME || self.puzzles.len() == self.count {
                continue;
            }
            let way = upright(board);
            if let Some(puzzle) = self.puzzle(way.board(board), way.direction(direction)) {
                self.habits += Habits::solving(&puzzle);
                self.boards.insert(puzzle.board);
                self.puzzles.push(puzzle);
                (found, from) = (found + 1, at + MOVES_APART);
            }
        }
    }

    /// Returns the puzzle of a board, if `played` was an error there and the set has room for it.
    fn puzzle(&mut self, board: Board, played: Direction) -> Option<Puzzle> {
        let is_new = board.largest()?.value() >= SMALLEST_TOP_TILE && !self.boards.contains(&board);
        let answer = proof::likely_answer(self.coach, board).filter(|&answer| is_new && answer != played)?;
        let first = self.step(board, answer)?;
        let theme = theme::of(board, &first).filter(|&theme| self.has_room_for(theme))?;
        let mut puzzle = Puzzle { board, theme, difficulty: 0, steps: vec![first] };
        if !proof::is_clear(self.coach, board, answer) {
            return None;
        }
        while puzzle.steps.len() < MOST_STEPS && self.lengthen(&mut puzzle).is_some() {}

        let mut habits = self.habits;
        habits += Habits::solving(&puzzle);
        puzzle.difficulty = self.solvers.failing(self.coach, &self.slides, &puzzle);
        (habits.most() <= MOST_BY_HABIT * self.count as f64).then_some(puzzle)
    }

    fn has_room_for(&self, theme: Theme) -> bool {
        let have = self.puzzles.iter().filter(|puzzle| puzzle.theme == theme).count();
        100 * have < MOST_OF_A_THEME * self.count
    }

    fn step(&mut self, board: Board, answer: Direction) -> Option<Step> {
        let (merit, faults) = theme::explain(self.coach, &self.slides, board, answer)?;
        let cell = any(&Vec::from_iter(board.slide(answer)?.board.empty_cells()), &mut self.dice)?;
        let lookalikes = lookalikes(&self.slides, board, answer, merit);
        Some(Step { answer, merit, faults, lookalikes, spawn: Spawn { cell, tile: Tile::TWO } })
    }

    /// Adds a step, if some new 2 after the last answer leaves another clear choice.
    fn lengthen(&mut self, puzzle: &mut Puzzle) -> Option<()> {
        let (board, last) = puzzle.line().last()?;
        let after = board.slide(last.answer)?.board;
        let (spawn, next) = after.empty_cells().find_map(|cell| {
            let spawn = Spawn { cell, tile: Tile::TWO };
            let board = after.with(spawn)?;
            let answer = proof::likely_answer(self.coach, board)?;
            let next = self.step(board, answer)?;
            proof::is_clear(self.coach, board, answer).then_some((spawn, next))
        })?;
        puzzle.steps.last_mut()?.spawn = spawn;
        puzzle.steps.push(next);
        Some(())
    }
}

/// Returns the orientation that lays the large tiles along the bottom, from the left.
fn upright(board: Board) -> Orientation {
    let weight = |&way: &Orientation| {
        let grid = Grid::capped(way.board(board));
        let pulls = [(12, 16), (13, 9), (14, 6), (15, 4), (8, 5), (9, 3)];
        pulls.into_iter().map(|(cell, pull)| pull << grid.exponent(cell)).sum::<u32>()
    };
    Orientation::all().max_by_key(weight).unwrap_or_default()
}
