//! Lets other programs display the coach's findings in English.

use std::fmt::{Display, Formatter, Result};

use engine::Direction;

use super::Words;
use crate::{Advice, Aim, Analysis, BadLuck, Grade, Habit, Lesson, Odds, Verdict, percent};

impl Display for Advice {
    fn fmt(&self, f: &mut Formatter<'_>) -> Result {
        f.write_str(&Words::english().hint(self))
    }
}

impl Display for Analysis {
    fn fmt(&self, f: &mut Formatter<'_>) -> Result {
        f.write_str(&Words::english().comment(self))
    }
}

impl Display for BadLuck {
    fn fmt(&self, f: &mut Formatter<'_>) -> Result {
        f.write_str(&Words::english().bad_luck(self))
    }
}

/// Writes the sentences under the title. A move is numbered by the move count that the scoreboard
/// showed just before it was made.
impl Display for Lesson {
    fn fmt(&self, f: &mut Formatter<'_>) -> Result {
        f.write_str(&Words::english().lesson(self))
    }
}

impl Display for Odds {
    fn fmt(&self, f: &mut Formatter<'_>) -> Result {
        f.write_str(&self.sentence(None))
    }
}

impl Odds {
    /// Returns a sentence such as `Chance to make 2048: left 71%, down 69%, up 40%.` The advised move
    /// comes first.
    pub fn sentence(&self, advised: Option<Direction>) -> String {
        let mut ranked =
            Vec::from_iter(self.ranked().map(|(direction, chance)| (direction, percent(chance))));
        ranked.sort_by_key(|&(direction, _)| Some(direction) != advised);
        Words::english().listed(Aim::Make(self.goal), ranked)
    }
}

impl Verdict {
    /// Returns what the move did wrong, as one sentence that does not name the better move.
    pub fn blame(&self) -> String {
        Words::english().blame(self)
    }

    /// Returns a short remark for a player in mid-game: the grade and, for a mistake, what went wrong.
    pub fn remark(&self) -> String {
        Words::english().remark(self)
    }
}

impl Grade {
    pub const fn name(self) -> &'static str {
        match self {
            Self::Forced => "Forced",
            Self::Best => "Best",
            Self::Good => "Good",
            Self::Inaccuracy => "Inaccuracy",
            Self::Mistake => "Mistake",
            Self::Blunder => "Blunder",
        }
    }
}

impl Lesson {
    /// A constant function cannot read the catalogue, so a test keeps these the same as
    /// [`Words::lesson_title`].
    pub const fn title(&self) -> &'static str {
        match self {
            Self::Change { habit: Habit::NoCorner, .. } => "Give your largest tile a corner",
            Self::Change { habit: Habit::LeavesCorner, .. } => "Keep your largest tile in its corner",
            Self::Change { habit: Habit::BreaksRow, .. } => "Keep your large tiles in one line",
            Self::Change { habit: Habit::LeavesRowOpen, .. } => "Lock your corner with a full line",
            Self::Change { habit: Habit::TrapsTiles, .. } => "Do not wall in small tiles",
            Self::Change { habit: Habit::SkipsMerges, .. } => "Merge to keep room",
            Self::Change { habit: Habit::TakesRisks, .. } => "Slow down on a crowded board",
            Self::Change { habit: Habit::RisksForcedMove, .. } => "Always leave yourself a safe swipe",
            Self::Change { habit: Habit::BreaksChain, .. } => "Keep your large tiles in one chain",
            Self::Sound { .. } => "A sound game",
            Self::Scattered { .. } => "No one habit stands out",
        }
    }
}
