//! One board in full: the advice for it, and the verdict on a move from it.

use engine::{Board, Direction};
use serde::{Deserialize, Serialize};

use crate::{Advice, Cells, Coach, Grade, Verdict};

/// It displays as a comment on the move, or on the advised one if none was made.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Analysis {
    /// `None` for a stuck board.
    pub advice: Option<Advice>,
    /// Its best move is always the advised one, and it is a mistake exactly if a review says so.
    pub verdict: Option<Verdict>,
}

impl Analysis {
    /// The verdict, if it is on another move than the advised one.
    pub(crate) fn departure(&self) -> Option<&Verdict> {
        self.verdict.as_ref().filter(|verdict| verdict.played != verdict.best)
    }

    /// The tiles that the comment speaks of.
    pub fn cells(&self) -> Cells {
        let fault = self.departure().filter(|verdict| verdict.grade > Grade::Good);
        match fault {
            Some(verdict) => verdict.fault.map(|reason| reason.cells),
            None => self.advice.as_ref().map(Advice::cells),
        }
        .unwrap_or_default()
    }
}

impl Coach {
    pub fn analyse(&mut self, board: Board, played: Option<Direction>) -> Analysis {
        let advice = self.advise(board);
        let verdict = advice.as_ref().zip(played).and_then(|(advice, played)| {
            let verdict = self.judge_with(board, played, advice.odds, Some(advice.direction))?;
            // A review only glances at a sound move, and may have held it against another.
            self.graded(board, Verdict { best: advice.direction, ..verdict }, verdict.is_mistake())
        });
        Analysis { advice, verdict }
    }
}
