//! What a page and the coach's worker say to each other. A question holds boards, and never a seed.
//!
//! Both ends are built together, so these types and their bytes may change in any release.

use engine::{Board, Direction};
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use crate::{Advice, Cells, Report, Summary};

/// Tells one open question from another.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct QuestionId(pub u32);

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Question {
    Advice(Board),
    /// Each board with the move made on it, and the board that the game stopped on.
    Review(Vec<(Board, Direction)>, Board),
}

/// [`Advice`] as a page shows it. The worker words it, which keeps the coach's English out of the
/// game's first download.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct WordedAdvice {
    pub direction: Direction,
    pub words: String,
    pub odds: String,
    /// The tiles that the words speak of.
    pub cells: Cells,
}

impl From<Advice> for WordedAdvice {
    fn from(advice: Advice) -> Self {
        Self {
            direction: advice.direction,
            words: advice.to_string(),
            odds: advice.odds.to_string(),
            cells: advice.cells(),
        }
    }
}

/// A finished review.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Findings {
    pub report: Report,
    pub summary: Summary,
}

/// A page that asks for no review gives `()` for `R`, and so carries no code to read one.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Answer<R = Findings> {
    /// `None` for a stuck board.
    Advice(Option<WordedAdvice>),
    Review(R),
}

/// From the page.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Request {
    Ask(QuestionId, Question),
    Cancel(QuestionId),
}

/// From the worker.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Reply<R = Findings> {
    /// This many percent of the weights have arrived.
    Loading(u8),
    Ready,
    /// This many percent of the work on a question are done.
    Progress(QuestionId, u8),
    Answer(QuestionId, Answer<R>),
}

pub fn encode(message: &impl Serialize) -> Vec<u8> {
    // Only a sequence of unknown length can fail, and these types hold none.
    postcard::to_allocvec(message).unwrap_or_default()
}

pub fn decode<T: DeserializeOwned>(bytes: &[u8]) -> Option<T> {
    postcard::from_bytes(bytes).ok()
}
