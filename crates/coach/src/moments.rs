//! The moves of a game that are most worth trying again.

use serde::{Deserialize, Serialize};

use crate::{Cause, Habit, Summary};

/// A round of practice has between these many moments, if the game has enough.
const FEWEST: usize = 3;
const MOST: usize = 5;
/// Two moments that are closer than this many moves show much the same board.
const APART: usize = 3;

/// A faulted move on a board where one move is clearly better than all the others.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Puzzle {
    /// How many moves came before it.
    pub at: usize,
    pub loss: u32,
    pub habit: Option<Habit>,
}

impl Summary {
    /// Returns how many moves came before each key moment: the ending first, then the clearest cases of
    /// `habit`, and then, if those are too few, the costliest other moves.
    pub fn key_moments(&self, habit: Option<Habit>) -> Vec<usize> {
        let ending = self.ending.filter(|ending| !matches!(ending.cause, Cause::BadLuck { .. }));
        let mut moments = Vec::from_iter(ending.map(|ending| ending.at));
        let mut puzzles = self.puzzles.clone();
        let is_of_habit = |puzzle: &Puzzle| habit.is_some() && puzzle.habit == habit;
        puzzles.sort_by_key(|puzzle| (!is_of_habit(puzzle), 100 - puzzle.loss));
        for puzzle in puzzles {
            let has_room = moments.len() < if is_of_habit(&puzzle) { MOST } else { FEWEST };
            if has_room && moments.iter().all(|at| at.abs_diff(puzzle.at) >= APART) {
                moments.push(puzzle.at);
            }
        }
        moments
    }
}
