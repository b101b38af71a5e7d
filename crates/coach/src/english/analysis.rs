//! The comment on one move.

use std::fmt::{Display, Formatter, Result};

use super::capitalised;
use super::review::blame;
use crate::{Analysis, Grade, Verdict, percent};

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

impl Verdict {
    /// Returns what the move did wrong, as one sentence that does not name the better move.
    pub fn blame(&self) -> String {
        blame(self)
    }

    /// Returns a short remark for a player in mid-game: the grade and, for a mistake, what went wrong.
    pub fn remark(&self) -> String {
        match self.grade {
            Grade::Forced | Grade::Best | Grade::Good => format!("{} move.", self.grade.name()),
            Grade::Inaccuracy => format!("Inaccuracy: {} was better.", self.best.name()),
            Grade::Mistake | Grade::Blunder => format!("{}. {} Undo it?", self.grade.name(), self.blame()),
        }
    }
}

impl Display for Analysis {
    fn fmt(&self, f: &mut Formatter<'_>) -> Result {
        let Some(advice) = &self.advice else { return Ok(()) };
        let best = capitalised(advice.direction.name());
        let Some(verdict) = self.departure() else { return write!(f, "{}", advice.why()) };
        if verdict.grade <= Grade::Good {
            return write!(f, "{best} was the coach’s choice. {}", advice.why());
        }
        let [better, own] =
            [verdict.best, verdict.played].map(|way| percent(advice.odds.of(way).unwrap_or(0.0)));
        write!(f, "{} {best} was better", verdict.blame())?;
        // If there is no fault, the sentence from `blame` already includes both percentages.
        if verdict.fault.is_some() && better > own {
            write!(f, ": {better}% against {own}%")?;
        }
        write!(f, ".")
    }
}
