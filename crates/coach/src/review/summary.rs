//! The summary of a game, and the moves in it that are most worth trying again.

use engine::Tile;
use serde::{Deserialize, Serialize};

use super::accuracy::Stage;
use super::ending::Ending;
use super::focus::Habits;
use super::habit::Habit;
use super::lesson::Lesson;
use crate::judge::MISTAKE;

/// A round of practice has between these many moments, if the game has enough.
const FEWEST: usize = 3;
const MOST: usize = 5;
/// Two moments that are closer than this many moves show much the same board.
const APART: usize = 3;

/// The summary of a reviewed game.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Summary {
    pub accuracy: Option<u32>,
    pub stages: Vec<Stage>,
    pub mistakes: usize,
    pub unlucky_tiles: usize,
    pub lesson: Lesson,
    pub habits: Habits,
    /// These two are `None` for a game that has none.
    pub ending: Option<Ending>,
    pub level: Option<Tile>,
    /// For each move, the risk in percent that ten random moves after it jam the board.
    pub jam_risks: Vec<u8>,
    pub(crate) faulted_moves: Vec<FaultedMove>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct FaultedMove {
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
            .filter(|&at| self.faulted_moves.iter().any(|faulted| faulted.at == at));
        let mut moments = Vec::from_iter(ending);
        let mut faulted_moves = self.faulted_moves.clone();
        let is_of_habit = |faulted: &FaultedMove| habit.is_some() && faulted.habit == habit;
        faulted_moves
            .sort_by_key(|faulted| (!faulted.has_one_answer, !is_of_habit(faulted), 100 - faulted.loss));
        // Moments that lie close together are taken only if there are too few others.
        for apart in [APART, 1] {
            for faulted in &faulted_moves {
                let is_clear_case = apart == APART
                    && is_of_habit(faulted)
                    && faulted.has_one_answer
                    && faulted.loss >= MISTAKE;
                let has_room = moments.len() < if is_clear_case { MOST } else { FEWEST };
                if has_room && moments.iter().all(|at| at.abs_diff(faulted.at) >= apart) {
                    moments.push(faulted.at);
                }
            }
        }
        moments
    }
}
