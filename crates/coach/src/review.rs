//! Reviews a game move by move, and sums it up.

use engine::{Board, Direction, Tile};
use serde::{Deserialize, Serialize};

use crate::accuracy::stages;
use crate::blame::habits_of;
use crate::facts::Facts;
use crate::moments::Puzzle;
use crate::{
    BadLuck, Coach, Count, Ending, Grade, Habit, Habits, Lesson, Odds, Stage, Verdict, accuracy,
    tile_of_score,
};

/// The summary of a reviewed game.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Summary {
    pub accuracy: Option<u32>,
    pub stages: Vec<Stage>,
    pub mistakes: usize,
    pub unlucky_tiles: usize,
    pub lesson: Lesson,
    pub habits: Habits,
    /// These two are `None` until the review is done, and for a game that has none.
    pub ending: Option<Ending>,
    pub level: Option<Tile>,
    /// For each move, the risk in percent that ten random moves after it jam the board. It is empty
    /// until the review is done.
    pub dangers: Vec<u8>,
    pub(crate) puzzles: Vec<Puzzle>,
}

/// A review in progress. It advances one move at a time, so that its caller can report progress or
/// cancel it.
pub struct Review {
    pub(crate) moves: Vec<(Board, Direction)>,
    last: Board,
    verdicts: Vec<Verdict>,
    bad_luck: Vec<(usize, BadLuck)>,
    /// One count for each of [`Habit::every`].
    counts: Vec<Count>,
    level: Option<Tile>,
    dangers: Vec<u8>,
    puzzles: Vec<Puzzle>,
    /// The odds on the game's last board. They are computed once every move has been judged.
    pub(crate) last_odds: Option<Odds>,
}

impl Review {
    /// Starts a review. `moves` pairs each board with the move made on it, and `last` is the final board.
    pub fn new(moves: Vec<(Board, Direction)>, last: Board) -> Self {
        Self {
            moves,
            last,
            verdicts: Vec::new(),
            bad_luck: Vec::new(),
            counts: Habit::every().map(|_| Count::default()).collect(),
            level: None,
            dangers: Vec::new(),
            puzzles: Vec::new(),
            last_odds: None,
        }
    }

    pub const fn is_done(&self) -> bool {
        self.last_odds.is_some()
    }

    /// Judges the next move. When no move is left, it rates the final board, and the review is done.
    pub fn step(&mut self, coach: &mut Coach) {
        if self.is_done() {
            return;
        }
        let at = self.verdicts.len();
        let Some(&(board, played)) = self.moves.get(at) else {
            let odds = coach.odds(self.last);
            self.judge_last_tile(self.last, &odds);
            self.level = coach.typical_score(&self.moves, self.last).map(tile_of_score);
            self.last_odds = Some(odds);
            return;
        };
        if let Some(verdict) = coach.judge(board, played) {
            self.judge_last_tile(board, &verdict.odds);
            self.note(coach, &verdict);
            self.verdicts.push(verdict);
        } else {
            // A legal game holds no blocked move, so the review treats this board as the last.
            self.moves.truncate(at);
            self.last = board;
        }
    }

    /// Returns the verdict on each move judged so far.
    pub fn verdicts(&self) -> &[Verdict] {
        &self.verdicts
    }

    /// Returns each unlucky tile so far, with the index of the move that it followed.
    pub fn bad_luck(&self) -> &[(usize, BadLuck)] {
        &self.bad_luck
    }

    /// Summarises the moves judged so far.
    pub fn summary(&self) -> Summary {
        let habits = habits_of(&self.verdicts);
        let puzzle = |puzzle: &Puzzle| Puzzle { habit: habits[puzzle.at], ..*puzzle };
        Summary {
            accuracy: accuracy(&self.verdicts),
            stages: stages(&self.moves[..self.verdicts.len()], &self.verdicts),
            mistakes: self.verdicts.iter().filter(|verdict| verdict.is_mistake()).count(),
            unlucky_tiles: self.bad_luck.len(),
            lesson: Lesson::of(&self.verdicts),
            habits: Habits::in_game(&self.verdicts, &self.counts),
            ending: Ending::of(&self.verdicts, self.last).filter(|_| self.is_done()),
            level: self.level,
            dangers: if self.is_done() { self.dangers.clone() } else { Vec::new() },
            puzzles: self.puzzles.iter().map(puzzle).collect(),
        }
    }

    /// Counts the habits and the danger of a move, and notes whether its board would make a puzzle.
    fn note(&mut self, coach: &mut Coach, verdict: &Verdict) {
        let Verdict { board, played, best, odds, grade, .. } = *verdict;
        let open = Facts::all(&coach.slides, board);
        let Some(own) = open.iter().find(|facts| facts.direction() == played) else { return };
        self.dangers.push(coach.slides.danger(own.slide.board));
        for (sum, habit) in self.counts.iter_mut().zip(Habit::every()) {
            *sum = [*sum, habit.count(own, &open)].into_iter().sum();
        }
        if grade > Grade::Good {
            let chances = coach.chances(board, &odds, best, &Direction::ALL);
            let is_answer = |&way: &Direction| chances.grade_of(way) <= Some(Grade::Good);
            let has_one_answer = board.open_directions().filter(is_answer).count() == 1;
            self.puzzles.push(Puzzle {
                at: self.verdicts.len(),
                loss: verdict.shown_loss(),
                habit: None,
                has_one_answer,
            });
        }
    }

    fn judge_last_tile(&mut self, next: Board, odds: &Odds) {
        let Some(at) = self.verdicts.len().checked_sub(1) else { return };
        if let Some(luck) = BadLuck::of(self.moves[at].0, &self.verdicts[at], next, odds) {
            self.bad_luck.push((at, luck));
        }
    }
}
