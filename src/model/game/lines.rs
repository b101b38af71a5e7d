//! Decides what the game's page says below the board. There is room for one thing at a time.
//!
//! 1. An alert and Autoplay's controls are always shown.
//! 2. One line goes with them: a receipt, or else the coach's note. Each has its own field in the
//!    state, so neither can overwrite the other. Beside a dialog, only a receipt is shown.
//! 3. The standing lines are shown only while there is none of the above, and no dialog. A challenge
//!    also stays beside the coach's remarks, and the suggestion to
//!    remember also stands beside a dialog.

use coach::protocol::WordedAdvice;
use coach::review::Habit;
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
    Coach(CoachNote),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Standing {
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
    /// The habit that the latest review named.
    Focus(Habit),
    NextGoal(Tile),
    /// How to play, for as long as the tiles are small.
    Rules,
}

impl GameState {
    pub fn line(&self) -> Option<Line> {
        let coach = self.coach_note.clone().map(Line::Coach).filter(|_| self.is_playing());
        self.receipt.clone().map(Line::Receipt).or(coach)
    }

    pub fn standing(&self) -> Option<Standing> {
        let is_quiet = self.is_plain_play() && self.line().is_none();
        is_quiet.then(|| Standing {
            day: self.day(),
            prompt: self.prompt().filter(|_| !self.suggests_remember()),
        })
    }

    pub fn shown_challenge(&self) -> Option<Challenge> {
        let has_room = self.is_plain_play() && self.receipt.is_none() && self.hint().is_none();
        self.challenge().filter(|_| has_room)
    }

    pub fn suggests_remember(&self) -> bool {
        let has_room =
            !self.autoplay && self.alert.is_none() && self.line().is_none() && self.panel.is_none();
        has_room && self.suggestion_moves_left > 0 && !self.preferences.remember
    }

    fn is_plain_play(&self) -> bool {
        self.is_playing() && !self.autoplay && self.alert.is_none()
    }

    fn prompt(&self) -> Option<Prompt> {
        let Snapshot { board, tally, .. } = self.snapshot();
        let made = self.milestone.filter(|milestone| milestone.is_recent(tally.moves));
        let goal = board.largest()?.doubled();
        let goal =
            goal.map(|goal| if Milestone::is_one(goal) { Prompt::NextGoal(goal) } else { Prompt::Rules });
        let of_review = self.has_review.then_some(Prompt::ResumeReview).or(self.focus.map(Prompt::Focus));
        made.map(|made| Prompt::Made(made.tile)).or(of_review).or(goal)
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

    /// Returns whether the hint or the remark that is shown was made without its endgame's table.
    pub fn is_advice_rough(&self) -> bool {
        match self.line() {
            Some(Line::Coach(CoachNote::Hint(_))) => self.coach.is_rough_on(self.snapshot().board),
            Some(Line::Coach(CoachNote::Remark { .. })) => {
                self.turn.is_some_and(|turn| self.coach.is_rough_on(turn.slide.before))
            }
            _ => false,
        }
    }

    pub fn advised(&self) -> Option<Direction> {
        self.hint().map(|hint| hint.direction)
    }

    /// Returns whether the line that is shown suggests an Undo.
    pub fn suggests_undo(&self) -> bool {
        matches!(self.line(), Some(Line::Coach(CoachNote::Remark { is_mistake: true, .. })))
    }
}
