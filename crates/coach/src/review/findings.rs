//! The results of a review as a page holds them. They are small enough to store, and arrive in instalments.

use serde::{Deserialize, Serialize};

use super::accuracy::accuracy;
use super::game::Review;
use super::luck::BadLuck;
use super::summary::Summary;
use crate::judge::Grade;
use crate::odds::percent;

/// A longer game takes so long to review that every instalment includes the accuracy so far.
const LONG_GAME: usize = 2000;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Findings {
    /// The best move's odds in percent, for each board in turn.
    pub best_odds: Vec<u8>,
    /// The mistakes. In this list and the next, each entry starts with the number of moves made before it.
    pub mistakes: Vec<(usize, Grade)>,
    pub bad_luck: Vec<(usize, BadLuck)>,
    pub accuracy_so_far: Option<u32>,
    /// Only the last instalment has a summary, which takes long to make.
    pub summary: Option<Summary>,
}

impl Findings {
    /// Returns what `review` has found since it had judged `told` moves.
    pub fn of(review: &Review, told: usize) -> Self {
        let last = review.last_odds.map(|odds| odds.top());
        let is_long = review.moves.len() > LONG_GAME;
        let fresh = || review.verdicts().iter().enumerate().skip(told);
        let best_odds = fresh().map(|(_, verdict)| verdict.odds.top()).chain(last);
        let mistakes = fresh().filter(|(_, verdict)| verdict.is_mistake());
        Self {
            best_odds: best_odds.map(|chance| percent(chance) as u8).collect(),
            mistakes: mistakes.map(|(at, verdict)| (at, verdict.grade)).collect(),
            // A new tile is judged together with the move that follows it, so it can belong to the
            // previous instalment's last move.
            bad_luck: review.bad_luck().iter().copied().filter(|&(at, _)| at + 1 >= told).collect(),
            accuracy_so_far: is_long.then(|| accuracy(review.verdicts())).flatten(),
            summary: review.is_done().then(|| review.summary()),
        }
    }

    pub const fn is_done(&self) -> bool {
        self.summary.is_some()
    }

    /// Adds the next instalment.
    pub fn extend(&mut self, next: Self) {
        self.best_odds.extend(next.best_odds);
        self.mistakes.extend(next.mistakes);
        self.bad_luck.extend(next.bad_luck);
        (self.accuracy_so_far, self.summary) = (next.accuracy_so_far, next.summary);
    }
}
