//! Decides what the game's page says below the board. There is room for one thing at a time.
//!
//! 1. An open panel and an alert are always shown.
//! 2. One line goes with them: the first of a receipt, a challenge that was just beaten, and the
//!    coach's note. Each has its own field in the state, so none can overwrite another.
//! 3. The standing lines are shown only while there is none of the above.

use coach::protocol::WordedAdvice;
use engine::{Direction, Status};

use super::notices::{CoachNote, Receipt};
use super::state::GameState;

/// The variants are in order of priority.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Line {
    Receipt(Receipt),
    /// The latest move passed this score.
    ChallengeBeaten(u32),
    Coach(CoachNote),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Standing {
    pub challenge: Option<Challenge>,
    pub prompt: Option<Prompt>,
}

/// A friend's score to beat.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Challenge {
    pub score: u32,
    pub beaten: bool,
}

/// The variants are in order of priority.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Prompt {
    ResumeReview,
    Goal,
}

impl GameState {
    pub fn line(&self) -> Option<Line> {
        let receipt = self.receipt.clone().map(Line::Receipt);
        receipt
            .or(self.just_beaten.map(Line::ChallengeBeaten))
            .or_else(|| self.coach_note.clone().map(Line::Coach))
    }

    pub fn standing(&self) -> Option<Standing> {
        let is_quiet = self.panel.is_none() && self.alert.is_none() && self.line().is_none();
        let goal = (self.snapshot().status == Status::Playing).then_some(Prompt::Goal);
        let prompt = self.has_review.then_some(Prompt::ResumeReview).or(goal);
        is_quiet.then(|| Standing { challenge: self.challenge(), prompt })
    }

    pub fn challenge(&self) -> Option<Challenge> {
        self.visit.score_to_beat().map(|score| Challenge { score, beaten: self.visit.own_score() > score })
    }

    /// Returns the hint, if it is the line that is shown.
    pub fn hint(&self) -> Option<WordedAdvice> {
        if let Some(Line::Coach(CoachNote::Hint(advice))) = self.line() { Some(advice) } else { None }
    }

    pub fn advised(&self) -> Option<Direction> {
        self.hint().map(|hint| hint.direction)
    }

    /// Returns whether the line that is shown suggests an Undo.
    pub fn suggests_undo(&self) -> bool {
        matches!(self.line(), Some(Line::Coach(CoachNote::Remark { is_mistake: true, .. })))
    }
}
