use std::sync::Arc;

use coach::Findings;
use coach::protocol::QuestionId;

/// The coach's review of the open game.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Review {
    /// What the coach has found so far.
    pub findings: Arc<Findings>,
    pub(super) question: Option<QuestionId>,
    /// Whether the board goes to the lesson's move when the review ends. It does not if the player
    /// has gone elsewhere meanwhile.
    pub goes_to_lesson: bool,
}

/// How far a review has come, in percent.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Progress {
    Loading(u8),
    Reviewing(u8),
}
