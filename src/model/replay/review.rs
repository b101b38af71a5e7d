use std::sync::Arc;

use coach::protocol::QuestionId;
use coach::review::{Findings, Focus, Trend};

/// The coach's review of the open game.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Review {
    /// What the coach has found so far.
    pub findings: Arc<Findings>,
    pub(super) question: Option<QuestionId>,
    /// These two also rest on the player's earlier games. They are set when the review is done.
    pub focus: Option<Focus>,
    pub trend: Option<Trend>,
    /// Whether the summary is shown rather than the moves, where there is room for only one. The board
    /// then goes to the ending when the review is done.
    pub shows_summary: bool,
}

/// How far a review has come, in percent.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Progress {
    Loading(u8),
    Reviewing(u8),
}
