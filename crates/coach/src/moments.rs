//! The moves of a game that are most worth trying again.

use serde::{Deserialize, Serialize};

use crate::chances::MISTAKE;
use crate::{Habit, Summary};

/// A round of practice has between these many moments, if the game has enough.
const FEWEST: usize = 3;
const MOST: usize = 5;
/// Two moments that are closer than this many moves show much the same board.
const APART: usize = 3;

/// A faulted move.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Puzzle {
    /// How many moves came before it.
    pub at: usize,
    pub loss: u32,
    pub habit: Option<Habit>,
    /// Whether one move of its board is clearly better than all the others.
    pub has_one_answer: bool,
}

impl Summary {
    /// Returns how many moves came before each key moment: the ending first, then the clearest cases of
    /// `habit`, and then, if those are too few, the costliest other moves.
    pub fn key_moments(&self, habit: Option<Habit>) -> Vec<usize> {
        let ending = self
            .ending
            .map(|ending| ending.at)
            .filter(|&at| self.puzzles.iter().any(|puzzle| puzzle.at == at));
        let mut moments = Vec::from_iter(ending);
        let mut puzzles = self.puzzles.clone();
        let is_of_habit = |puzzle: &Puzzle| habit.is_some() && puzzle.habit == habit;
        puzzles.sort_by_key(|puzzle| (!puzzle.has_one_answer, !is_of_habit(puzzle), 100 - puzzle.loss));
        // Moments that lie close together are taken only if there are too few others.
        for apart in [APART, 1] {
            for puzzle in &puzzles {
                let is_clear_case =
                    apart == APART && is_of_habit(puzzle) && puzzle.has_one_answer && puzzle.loss >= MISTAKE;
                let has_room = moments.len() < if is_clear_case { MOST } else { FEWEST };
                if has_room && moments.iter().all(|at| at.abs_diff(puzzle.at) >= apart) {
                    moments.push(puzzle.at);
                }
            }
        }
        moments
    }
}
