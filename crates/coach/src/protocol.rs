//! The messages between a page and the coach's worker. A question holds boards, and never a seed.
//!
//! Both ends are built together, so these types and their bytes may change in any release.

use engine::{Board, Cells, Direction};
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use solver::weights::OPENING_SUM;

use crate::judge::{Advice, Analysis};
use crate::odds::PLAYOUT_MOVES;
use crate::review::Findings;
use crate::words::Words;

/// Identifies a question, so that its answer or its cancellation can refer to it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct QuestionId(pub u32);

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Question {
    Advice(Board),
    /// Asks for the move that the coach makes when it plays by itself.
    Move(Board),
    /// Asks for a short remark on a move that has just been made from this board.
    Remark(Board, Direction),
    Analysis(Board, Option<Direction>),
    /// Asks for the same, with fine grades in an endgame.
    Examination(Board, Option<Direction>),
    /// Asks for a review, given each board with the move made on it, and the game's final board.
    Review(Vec<(Board, Direction)>, Board),
}

impl Question {
    /// Whether the opening's weights give the same answer as the whole network. A simulated game looks
    /// furthest ahead, so the board must leave room for a 4 at each of its moves.
    pub fn is_opening(&self) -> bool {
        let (Self::Advice(board) | Self::Move(board) | Self::Remark(board, _)) = self else { return false };
        board.tiles().map(|(_, tile)| tile.value()).sum::<u32>() + 4 * PLAYOUT_MOVES < OPENING_SUM
    }
}

/// [`Advice`] as a page shows it. The worker builds the sentences, which keeps the coach's words
/// out of the game's first download.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct WordedAdvice {
    pub direction: Direction,
    pub words: String,
    pub odds: String,
    /// The cells of the tiles that `words` mentions.
    pub cells: Cells,
}

impl WordedAdvice {
    pub fn new(advice: &Advice, words: Words) -> Self {
        Self {
            direction: advice.direction,
            words: words.hint(advice),
            odds: words.odds(&advice.shown),
            cells: advice.cells(),
        }
    }
}

/// The answers that only the replay page asks for.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Study {
    Analysis(Box<Analysis>),
    /// One instalment of a review. More instalments follow until one has `done` set.
    Findings(Box<Findings>),
}

/// The answer to a [`Question`]. The game page uses `()` for `R`, so that its wasm has no code to
/// decode a [`Study`].
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Answer<R = Study> {
    /// `None` for a stuck board.
    Advice(Option<WordedAdvice>),
    Move(Option<Direction>),
    /// The remark, unless the move was good, and whether it was a mistake.
    Remark(Option<String>, bool),
    Study(R),
}

/// A message from the page to the worker.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Request {
    Ask(QuestionId, Question),
    Cancel(QuestionId),
}

/// A message from the worker to the page.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Reply<R = Study> {
    /// This percentage of the files has been downloaded. At 100 the worker unpacks them.
    Loading(u8),
    /// The coach can answer in the opening, and is still downloading the rest of its weights.
    ReadyForOpening,
    Ready,
    Answer(QuestionId, Answer<R>),
    /// Whether the coach has the endgame table. Without it, answers about an endgame are rough.
    Table(bool),
}

pub fn encode(message: &impl Serialize) -> Vec<u8> {
    // Only a sequence of unknown length can fail, and these types hold none.
    postcard::to_allocvec(message).unwrap_or_default()
}

pub fn decode<T: DeserializeOwned>(bytes: &[u8]) -> Option<T> {
    postcard::from_bytes(bytes).ok()
}
