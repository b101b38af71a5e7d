//! Items that earlier releases offered and that nothing in this project needs any more. They keep
//! their public paths and their results, so that code written for those releases still works.

#![allow(deprecated, reason = "the deprecated items refer to each other")]

use std::fmt;
use std::sync::OnceLock;

use engine::{Board, Direction};
use serde::{Deserialize, Serialize};

use crate::{Advice, Coach, Effort, Findings, Review, Words};

/// [`Advice`] with its reason already in English.
#[deprecated(note = "use `Advice`, which displays as a hint")]
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Hint {
    pub direction: Direction,
    pub reason: String,
    pub dangers: Vec<(Direction, u32)>,
}

impl Hint {
    #[deprecated(note = "use `Advice::EFFORT`")]
    pub const EFFORT: Effort = Advice::EFFORT;
}

impl fmt::Display for Hint {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Swipe {}. {}", self.direction.name(), self.reason)
    }
}

impl Coach {
    /// Returns the result of [`advise`](Self::advise), with its reason in English.
    #[deprecated(note = "use `Coach::advise`")]
    pub fn hint(&mut self, board: Board) -> Option<Hint> {
        let advice = self.advise(board)?;
        Some(Hint {
            direction: advice.direction,
            reason: Words::english().why(&advice),
            dangers: advice.dangers,
        })
    }
}

const MISTAKES_SHOWN: usize = 5;
const BAD_LUCK_SHOWN: usize = 2;
/// Of two moments of one kind that are fewer moves apart than this, a report shows only the costlier.
const APART: usize = 4;

/// A mistake or an unlucky tile.
#[deprecated(note = "use `Review::verdicts` and `Review::bad_luck`")]
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Moment {
    /// How many moves came before this one.
    pub at: usize,
    /// The better move, or `None` if the move was fine and its new tile was unlucky.
    pub better: Option<Direction>,
    pub reason: String,
    /// How much the move or the tile lowered the odds.
    cost: f32,
}

/// Holds the result of [`Review::found`] until the review's next step, because `found` returns a slice.
pub(crate) type MomentCache = OnceLock<Vec<Moment>>;

/// The result of a review. It displays as a line of prospects, then a line for each moment:
/// `12 left Swiping up pulls …`.
#[deprecated(note = "use `Findings`")]
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Report {
    /// The best move's odds in hundredths of a percent, for the opening and after each move.
    pub prospects: Vec<u32>,
    /// The few costliest moments, in the order of play.
    pub moments: Vec<Moment>,
}

impl fmt::Display for Report {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.prospects.iter().try_for_each(|value| write!(f, "{value} "))?;
        for Moment { at, better, reason, .. } in &self.moments {
            write!(f, "\n{at} {} {reason}", better.map_or("luck", Direction::name))?;
        }
        Ok(())
    }
}

impl Findings {
    /// Returns what a review of `moves` moves has found since it had judged `told` of them.
    /// `report` is the latest result of [`Review::advance`].
    #[deprecated(note = "use `Findings::of`")]
    pub fn since(review: &Review, told: usize, moves: usize, report: Option<&Report>) -> Self {
        let last = report.and_then(|report| report.prospects.last()).map(|&odds| odds as f32 / 10_000.0);
        Self::instalment(review, told, moves, last, report.is_some())
    }
}

impl Review {
    /// The budget of the search that finds the better move for a mistake.
    #[deprecated(note = "use `Advice::EFFORT`")]
    pub const EFFORT: Effort = Advice::EFFORT;

    /// Returns how far the review has come, from 0 to 99.
    #[deprecated(note = "use the length of `Review::verdicts`")]
    pub fn percent(&self) -> usize {
        100 * self.verdicts().len() / (self.moves.len() + 1)
    }

    /// Judges one move, or returns the report when no move is left.
    #[deprecated(note = "use `Review::step` and `Review::is_done`")]
    pub fn advance(&mut self, coach: &mut Coach) -> Option<Report> {
        self.step(coach);
        self.is_done().then(|| self.report())
    }

    /// Returns every mistake and unlucky tile so far, in the order of play.
    #[deprecated(note = "use `Review::verdicts` and `Review::bad_luck`")]
    pub fn found(&self) -> &[Moment] {
        self.moments.get_or_init(|| {
            let mistakes = self.verdicts().iter().enumerate().filter(|(_, verdict)| verdict.is_mistake());
            let mistakes = mistakes.map(|(at, verdict)| Moment {
                at,
                better: Some(verdict.best),
                reason: verdict.blame(),
                cost: verdict.loss(),
            });
            let unlucky = self.bad_luck().iter().map(|&(at, luck)| Moment {
                at,
                better: None,
                reason: luck.to_string(),
                cost: luck.cost,
            });
            let mut moments: Vec<Moment> = mistakes.chain(unlucky).collect();
            moments.sort_by_key(|moment| moment.at);
            moments
        })
    }

    fn report(&self) -> Report {
        let mut ranked: Vec<&Moment> = self.found().iter().collect();
        ranked.sort_by(|a, b| b.cost.total_cmp(&a.cost));
        let mut moments: Vec<Moment> = Vec::new();
        for moment in ranked {
            let limit = if moment.better.is_some() { MISTAKES_SHOWN } else { BAD_LUCK_SHOWN };
            let kin: Vec<&Moment> =
                moments.iter().filter(|shown| shown.better.is_some() == moment.better.is_some()).collect();
            if kin.len() < limit && kin.iter().all(|shown| shown.at.abs_diff(moment.at) >= APART) {
                moments.push(moment.clone());
            }
        }
        moments.sort_by_key(|moment| moment.at);
        let odds = self.verdicts().iter().map(|verdict| &verdict.odds).chain(&self.last_odds);
        Report { prospects: odds.map(|odds| (10_000.0 * odds.top()) as u32).collect(), moments }
    }
}
