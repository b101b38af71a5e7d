//! What a page and the coach's worker say to each other. A question holds boards, and never a seed.
//!
//! Both ends are built together, so these types and their bytes may change in any release.

use engine::{Board, Direction};
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use crate::{Advice, Analysis, Cells, Findings};

/// Tells one open question from another.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct QuestionId(pub u32);

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Question {
    Advice(Board),
    /// A short word on a move that has just been made from this board.
    Remark(Board, Direction),
    Analysis(Board, Option<Direction>),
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
            odds: advice.odds.sentence(Some(advice.direction)),
            cells: advice.cells(),
        }
    }
}

/// The answers that only the replay page asks for.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Study {
    Analysis(Box<Analysis>),
    /// A review answers again and again, until its findings are done.
    Findings(Findings),
}

/// The game's page gives `()` for `R`, and so carries no code to read a [`Study`].
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Answer<R = Study> {
    /// `None` for a stuck board.
    Advice(Option<WordedAdvice>),
    /// With whether the move was a mistake.
    Remark(String, bool),
    Study(R),
}

/// From the page.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Request {
    Ask(QuestionId, Question),
    Cancel(QuestionId),
}

/// From the worker.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Reply<R = Study> {
    /// This many percent of the weights have arrived.
    Loading(u8),
    Ready,
    Answer(QuestionId, Answer<R>),
}

pub fn encode(message: &impl Serialize) -> Vec<u8> {
    // Only a sequence of unknown length can fail, and these types hold none.
    postcard::to_allocvec(message).unwrap_or_default()
}

pub fn decode<T: DeserializeOwned>(bytes: &[u8]) -> Option<T> {
    postcard::from_bytes(bytes).ok()
}
