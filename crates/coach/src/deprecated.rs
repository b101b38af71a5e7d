//! Items that earlier releases offered and that nothing in this project needs any more. They keep
//! their public paths and their results, so that code written for those releases still works.

#![allow(deprecated, reason = "the deprecated items refer to each other")]

use std::fmt;

use engine::{Board, Direction};

use crate::english::write_hint;
use crate::{Advice, Coach, Effort, Review};

/// [`Advice`] with its reason already in English.
#[deprecated(note = "use `Advice`, which displays as the same sentences")]
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Hint {
    pub direction: Direction,
    pub reason: String,
    pub dangers: Vec<(Direction, u32)>,
}

impl Hint {
    #[deprecated(note = "use `Advice::EFFORT`")]
    pub const EFFORT: Effort = Advice::EFFORT;
}

impl fmt::Display for Hint {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write_hint(f, self.direction, &self.reason, &self.dangers)
    }
}

impl Coach {
    /// Returns the result of [`advise`](Self::advise), with its reason in English.
    #[deprecated(note = "use `Coach::advise`")]
    pub fn hint(&mut self, board: Board) -> Option<Hint> {
        let advice = self.advise(board)?;
        Some(Hint { direction: advice.direction, reason: advice.why(), dangers: advice.dangers })
    }
}

impl Review {
    /// The budget of the search that finds the better move for a mistake.
    #[deprecated(note = "use `Advice::EFFORT`")]
    pub const EFFORT: Effort = Advice::EFFORT;
}
