use coach::judge::{Analysis, Grade, Sequel};
use coach::odds::ShownOdds;
use engine::{Board, Cells, Direction, Tally};

use crate::model::Snapshot;

/// What is on show: the board, what is drawn on it, and the comment. The open mode decides it.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Scene {
    pub snapshot: Snapshot,
    /// The short label beside the comment, such as "Move 12".
    pub label: String,
    /// It is `None` while the coach is being waited for.
    pub comment: Option<Comment>,
    /// These two are `None` until the coach has answered, and while they would give an answer away.
    pub odds: Option<ShownOdds>,
    pub best: Option<Direction>,
    /// The move that was made from this board.
    pub played: Option<Direction>,
    /// Whether `played` is a try, and not the game's own move.
    pub is_try: bool,
    /// The scoreboard before the move that led to this board, if the comment is on that move. The odds are
    /// still for the next one.
    pub looks_back_to: Option<Tally>,
    /// The grade of the move that the comment is on.
    pub grade: Option<Grade>,
    pub marked: Cells,
    /// The moves that can be played out, where the comment has no short reason.
    pub sequels: Vec<Sequel>,
    /// The board that the four moves start from, while the board on show is the result of one.
    pub moves_from: Option<Board>,
    /// Whether no move can be made here.
    pub is_closed: bool,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Comment {
    pub heading: String,
    pub words: String,
    pub speech: Speech,
}

/// How a screen reader treats a comment.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Speech {
    Plain,
    /// It has just read the previous move, so it first says that the comment is on the next one.
    OnNextMove,
    /// It skips the comment, which would be the same at every move.
    Silent,
}

impl Scene {
    pub fn of(snapshot: Snapshot) -> Self {
        Self { snapshot, ..Self::default() }
    }

    pub fn board_in_play(&self) -> Board {
        self.moves_from.unwrap_or(self.snapshot.board)
    }

    pub const fn is_waiting(&self) -> bool {
        self.comment.is_none()
    }

    pub fn saying(self, heading: String, words: String) -> Self {
        Self { comment: Some(Comment { heading, words, speech: Speech::Plain }), ..self }
    }

    pub fn spoken(self, speech: Speech) -> Self {
        Self { comment: self.comment.map(|comment| Comment { speech, ..comment }), ..self }
    }

    /// Adds an analysis's odds, best move, grade and marked tiles.
    pub fn showing(self, analysis: &Analysis) -> Self {
        let advice = analysis.advice.as_ref();
        Self {
            odds: advice.map(|advice| advice.shown),
            best: advice.map(|advice| advice.direction),
            grade: analysis.verdict.map(|verdict| verdict.grade),
            marked: analysis.cells(),
            sequels: analysis.sequels.clone(),
            ..self
        }
    }
}
