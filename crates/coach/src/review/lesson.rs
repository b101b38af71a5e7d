//! The lesson of one game by itself. [`Focus`] weighs several games, and adds the habit's figure.

use serde::{Deserialize, Serialize};

use super::blame::{cornered_percent, habits_in_game, habits_of};
use super::focus::Focus;
use super::habit::Habit;
use crate::judge::{Grade, Verdict};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Lesson {
    /// The habit showed on `count` moves. The move given as its example came after `first` moves.
    Change { habit: Habit, count: usize, first: usize },
    /// The game was played well. `cornered` is the percentage of moves with the largest tile in a
    /// corner, counted once that tile was at least 32.
    Sound { moves: usize, cornered: Option<u32> },
    /// The moves lost odds, but not through any habit that the coach knows. The worst move came after
    /// `worst` moves.
    Scattered { worst: usize },
}

impl Lesson {
    /// Returns the lesson with its move numbers shifted, for a game whose move count started at `moves`.
    #[must_use]
    pub const fn after(mut self, moves: usize) -> Self {
        if let Self::Change { first: at, .. } | Self::Scattered { worst: at } = &mut self {
            *at = at.saturating_add(moves);
        }
        self
    }

    pub fn of(verdicts: &[Verdict]) -> Self {
        let habits = habits_in_game(verdicts, &[]);
        let worst = verdicts.iter().enumerate().max_by_key(|(_, verdict)| verdict.shown_loss());
        if let Some((Focus { habit, example, .. }, (worst, _))) = Focus::of(&[habits]).zip(worst) {
            let first = example.unwrap_or(worst);
            return Self::Change {
                habit,
                count: habits_of(verdicts).into_iter().filter(|&own| own == Some(habit)).count(),
                first,
            };
        }
        match worst.filter(|(_, verdict)| verdict.grade >= Grade::Mistake) {
            Some((worst, _)) => Self::Scattered { worst },
            None => Self::Sound { moves: verdicts.len(), cornered: cornered_percent(verdicts) },
        }
    }
}
