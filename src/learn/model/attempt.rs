//! The board of an open lesson or puzzle: where the player stands, and what is being shown meanwhile.

use std::collections::VecDeque;

use course::{Hint, Place};
use engine::{Board, Cells, Direction, Turn};

use crate::model::Blocked;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Phase {
    #[default]
    Solving,
    /// A demonstration plays, or has ended.
    Demonstrating,
    /// A wrong move has just been made.
    Erred,
    /// A wrong move plays out, and the board then goes back.
    Refuting,
    /// The last right move is on the board, and the next task follows.
    Solved,
    /// Nothing follows by itself.
    Ended,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Attempt {
    pub phase: Phase,
    /// Where the right moves have led.
    pub place: Place,
    /// The board on the screen, and the move that led to it.
    pub board: Board,
    pub turn: Option<Turn>,
    /// The moves that have yet to play by themselves.
    pub queue: VecDeque<Turn>,
    pub blocked: Option<Blocked>,
    pub marked: Cells,
    pub arrow: Option<Direction>,
}

impl Attempt {
    pub fn at(place: Place) -> Self {
        Self { place, board: place.board, ..Self::default() }
    }

    /// Shows a move, and clears what pointed at the board before it.
    pub fn show(&mut self, turn: Turn) {
        self.board = self.place.after(turn).board;
        (self.turn, self.blocked, self.marked, self.arrow) = (Some(turn), None, Cells::default(), None);
    }

    /// Shows the next queued move with its arrow. Returns `None` if none is left.
    pub fn show_next(&mut self) -> Option<Turn> {
        let turn = self.queue.pop_front()?;
        self.show(turn);
        self.arrow = Some(turn.slide.direction);
        Some(turn)
    }

    /// Takes back whatever was shown after the last right move.
    pub fn go_back(&mut self) {
        // The board slides its tiles back if it is given the move that they made.
        *self = Self {
            turn: self.turn.filter(|turn| turn.slide.before == self.place.board),
            ..Self::at(self.place)
        };
    }

    pub fn point_out(&mut self, hint: Hint, with_arrow: bool) {
        (self.marked, self.arrow) = (hint.cells, with_arrow.then_some(hint.direction));
    }
}
