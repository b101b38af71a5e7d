//! Decides what the game's page says below the board. There is room for one thing at a time.
//!
//! 1. An alert and Autoplay's controls are always shown.
//! 2. One line goes with them: the first of a receipt, a challenge that was just beaten, and the
//!    coach's note. Each has its own field in the state, so none can overwrite another. Beside a
//!    dialog, only a receipt is shown.
//! 3. The standing lines are shown only while there is none of the above, and no dialog.

use coach::protocol::WordedAdvice;
use engine::{Direction, Status, Tile};

use super::daily::Day;
use super::messages::Panel;
use super::milestone::Milestone;
use super::notices::{CoachNote, Receipt};
use super::state::GameState;
use crate::model::snapshot::Snapshot;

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
    pub day: Option<Day>,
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
    /// The player has just made this tile for the first time.
    Made(Tile),
    ResumeReview,
    NextGoal(Tile),
    /// How to play, for as long as the tiles are small.
    Rules,
}

impl GameState {
    pub fn line(&self) -> Option<Line> {
        let coach = || self.coach_note.clone().map(Line::Coach);
        let of_play = self.just_beaten.map(Line::ChallengeBeaten).or_else(coach);
        self.receipt.clone().map(Line::Receipt).or(of_play.filter(|_| self.is_playing()))
    }

    pub fn standing(&self) -> Option<Standing> {
        let is_quiet = self.is_playing() && !self.autoplay && self.alert.is_none() && self.line().is_none();
        is_quiet.then(|| Standing { challenge: self.challenge(), day: self.day(), prompt: self.prompt() })
    }

    fn prompt(&self) -> Option<Prompt> {
        let Snapshot { board, tally, .. } = self.snapshot();
        let made = self.milestone.filter(|milestone| milestone.is_recent(tally.moves));
        let goal = board.largest()?.doubled();
        let goal =
            goal.map(|goal| if Milestone::is_one(goal) { Prompt::NextGoal(goal) } else { Prompt::Rules });
        made.map(|made| Prompt::Made(made.tile)).or(self.has_review.then_some(Prompt::ResumeReview)).or(goal)
    }

    pub const fn is_sharing(&self) -> bool {
        matches!(self.panel, Some(Panel::Share | Panel::DialogShare))
    }

    pub fn is_playing(&self) -> bool {
        self.snapshot().status == Status::Playing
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
