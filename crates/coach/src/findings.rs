//! A review as a page holds it: small enough to store, and made of instalments.

use serde::{Deserialize, Serialize};

use crate::{BadLuck, Grade, Report, Review, Summary, percent};

/// A game of more moves takes so long to review that it is summed up along the way.
const LONG_GAME: usize = 2000;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Findings {
    /// The best move's odds in percent, for each board in turn.
    pub chances: Vec<u8>,
    /// Each comes with how many moves were made before it.
    pub mistakes: Vec<(usize, Grade)>,
    pub bad_luck: Vec<(usize, BadLuck)>,
    pub summary: Option<Summary>,
    pub done: bool,
}

impl Findings {
    /// What a review of `moves` moves has found since it had judged `told` of them. `report` is
    /// its last word, once it has given one.
    pub fn since(review: &Review, told: usize, moves: usize, report: Option<&Report>) -> Self {
        let fresh = || review.verdicts().iter().enumerate().skip(told);
        let last = report.and_then(|report| report.prospects.last()).map(|&odds| odds as f32 / 10_000.0);
        let chances = fresh().map(|(_, verdict)| verdict.odds.top()).chain(last);
        let mistakes = fresh().filter(|(_, verdict)| verdict.is_mistake());
        Self {
            chances: chances.map(|chance| percent(chance) as u8).collect(),
            mistakes: mistakes.map(|(at, verdict)| (at, verdict.grade)).collect(),
            // A tile is judged with the move after it.
            bad_luck: review.bad_luck().iter().copied().filter(|&(at, _)| at + 1 >= told).collect(),
            summary: (report.is_some() || moves > LONG_GAME).then(|| review.summary()),
            done: report.is_some(),
        }
    }

    /// Adds the next instalment.
    pub fn extend(&mut self, next: Self) {
        self.chances.extend(next.chances);
        self.mistakes.extend(next.mistakes);
        self.bad_luck.extend(next.bad_luck);
        (self.summary, self.done) = (next.summary, next.done);
    }
}
