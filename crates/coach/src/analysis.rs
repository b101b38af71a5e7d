//! Analyses one board: the advice for it, and the verdict on the move that was played from it.

use engine::{Board, Direction};
use serde::{Deserialize, Serialize};

use crate::{Advice, Cells, Coach, Grade, Verdict};

/// The advice for a board and the verdict on its move. It displays as a comment on the played move,
/// or on the advised move if none was played.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Analysis {
    /// `None` for a stuck board.
    pub advice: Option<Advice>,
    /// The verdict's `best` is always the advised move. The verdict is a mistake exactly when a
    /// review calls the move a mistake.
    pub verdict: Option<Verdict>,
}

impl Analysis {
    /// Returns the verdict if the played move differs from the advised move.
    pub(crate) fn departure(&self) -> Option<&Verdict> {
        self.verdict.as_ref().filter(|verdict| verdict.played != verdict.best)
    }

    /// Returns the cells of the tiles that the comment mentions.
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
    /// Returns the advice for `board`, and the verdict on `played` if that move is given and open.
    pub fn analyse(&mut self, board: Board, played: Option<Direction>) -> Analysis {
        let advice = self.advise(board);
        let verdict = advice.as_ref().zip(played).and_then(|(advice, played)| {
            let verdict = self.judge_with(board, played, advice.odds, Some(advice.direction))?;
            // For a sound move, `judge` makes only a shallow search and may prefer a move other than
            // the advised one. The move is therefore graded again, against the advised move.
            self.graded(board, Verdict { best: advice.direction, ..verdict }, verdict.is_mistake())
        });
        Analysis { advice, verdict }
    }
}
