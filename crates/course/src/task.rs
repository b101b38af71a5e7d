//! What an exercise and a puzzle have in common: a board, and a reply to each move.

use coach::explain::{Point, Reason};
use engine::{Board, Cells, Direction, Tile, Turn};

/// How far a player has come in a task.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Place {
    pub board: Board,
    /// The number of right moves so far.
    pub made: usize,
}

impl Place {
    #[must_use]
    pub fn after(self, turn: Turn) -> Self {
        Self { board: board_after(turn), made: self.made + 1 }
    }
}

pub(crate) fn board_after(Turn { slide, spawn }: Turn) -> Board {
    slide.board.with(spawn).unwrap_or(slide.board)
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Reply {
    /// The task is solved once it has had [`Task::length`] right moves.
    Right(Turn),
    Wrong(Refutation),
}

/// Why a move is wrong.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Refutation {
    /// The wrong move, and as many more as it takes to show the harm.
    pub turns: Vec<Turn>,
    pub fault: Fault,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fault {
    LeavesCorner(Tile),
    /// A tile that had to stay in place has slid.
    Shifts(Tile),
    /// The new tile ends the game, with this chance in percent.
    Jams(u32),
    /// After some new tile, every open move shifts a large tile.
    Forces,
    /// The move keeps the rules, but no line after it keeps them to the end.
    DeadEnd,
    /// The goal can no longer be reached in time.
    TooSlow(Shortfall),
    /// The coach found this fault when the puzzle was made.
    Coached(Reason),
}

/// What a player can see of why a move is too slow.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Shortfall {
    /// The right move makes or prepares this merge.
    Misses(Point),
    /// This smaller tile is in the corner.
    CornerTaken(Tile),
    RowHasPair,
    RowHasGap,
    /// The tile that was asked for has come to another cell.
    Misplaced(Tile),
    /// The last move merged fewer than this many pairs.
    FewerPairs(usize),
    Late,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Hint {
    /// The tiles to look at.
    pub cells: Cells,
    pub direction: Direction,
}

pub trait Task {
    fn start(&self) -> Place;

    /// Returns the number of moves that solve it.
    fn length(&self) -> usize;

    /// Returns `None` for a blocked move, or if the task is already solved.
    fn reply(&self, place: Place, direction: Direction) -> Option<Reply>;

    /// Returns `None` if the task is already solved.
    fn hint(&self, place: Place) -> Option<Hint>;
}
