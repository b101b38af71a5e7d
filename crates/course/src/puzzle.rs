//! A puzzle holds all that the coach found in it, so checking an answer needs no search.

use coach::board::likely_jam;
use coach::explain::{Point, Reason};
use engine::{Board, Cells, Direction, Slide, Spawn, Turn};
use serde::{Deserialize, Serialize};

use crate::rules::punished;
use crate::{Fault, Hint, Orientation, Place, Refutation, Reply, Rules, Task};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum Theme {
    Survive,
    KeepCorner,
    WinCorner,
    FreeTile,
    Merge,
    Prepare,
    /// The answer moves away from the row of large tiles.
    BreakRule,
}

impl Theme {
    pub const ALL: [Self; 7] = [
        Self::Survive,
        Self::KeepCorner,
        Self::WinCorner,
        Self::FreeTile,
        Self::Merge,
        Self::Prepare,
        Self::BreakRule,
    ];

    /// Returns the theme's identifier, for addresses and the catalogue.
    pub const fn id(self) -> &'static str {
        match self {
            Self::Survive => "survive",
            Self::KeepCorner => "keep-corner",
            Self::WinCorner => "win-corner",
            Self::FreeTile => "free-tile",
            Self::Merge => "merge",
            Self::Prepare => "prepare",
            Self::BreakRule => "break-rule",
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Puzzle {
    /// In the shipped file, the large tiles lie along the bottom from the left.
    pub board: Board,
    pub theme: Theme,
    /// How many of the lab's ten solvers get it wrong.
    pub difficulty: u8,
    pub steps: Vec<Step>,
}

/// One move of a puzzle.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Step {
    pub answer: Direction,
    /// What the answer does well.
    pub merit: Reason,
    /// What is wrong with each other open move. The first is the one that gives the puzzle its theme.
    pub faults: Vec<(Direction, Reason)>,
    /// The wrong moves that have the answer's merit too.
    pub lookalikes: Vec<Direction>,
    /// The tile that falls after the answer.
    pub spawn: Spawn,
}

impl Step {
    /// Returns what is wrong with a move, or `None` if it is the answer or is blocked.
    pub fn fault(&self, direction: Direction) -> Option<Reason> {
        self.faults.iter().find(|&&(wrong, _)| wrong == direction).map(|&(_, fault)| fault)
    }

    /// Returns what is wrong with each move that has the answer's merit too.
    pub fn objections(&self) -> Vec<(Direction, Reason)> {
        self.faults.iter().copied().filter(|(wrong, _)| self.lookalikes.contains(wrong)).collect()
    }

    /// Returns the cells that show the fault of a `wrong` move, on the board after that move.
    pub fn at_fault(&self, wrong: Slide) -> Option<Cells> {
        let fault = self.fault(wrong.direction)?;
        // The open line lies where the answer would have gathered these tiles, and not where they are now.
        let is_about_a_line = matches!(fault.point, Point::LocksRow(_));
        Some(fault.cells.after(&if is_about_a_line { wrong.before.slide(self.answer)? } else { wrong }))
    }
}

impl Puzzle {
    #[must_use]
    pub fn turned(&self, way: Orientation) -> Self {
        let turn_reason = |reason: Reason| Reason {
            cells: reason.cells.iter().map(|cell| way.cell(cell)).collect(),
            ..reason
        };
        let turn = |step: &Step| Step {
            answer: way.direction(step.answer),
            merit: turn_reason(step.merit),
            faults: step
                .faults
                .iter()
                .map(|&(wrong, fault)| (way.direction(wrong), turn_reason(fault)))
                .collect(),
            lookalikes: step.lookalikes.iter().map(|&wrong| way.direction(wrong)).collect(),
            spawn: Spawn { cell: way.cell(step.spawn.cell), ..step.spawn },
        };
        Self { board: way.board(self.board), steps: self.steps.iter().map(turn).collect(), ..*self }
    }

    /// Returns the board before each step, with that step.
    pub fn line(&self) -> impl Iterator<Item = (Board, &Step)> {
        self.steps.iter().scan(self.board, |board, step| {
            let next = board.slide(step.answer)?.board.with(step.spawn)?;
            Some((std::mem::replace(board, next), step))
        })
    }
}

impl Task for Puzzle {
    fn start(&self) -> Place {
        Place { board: self.board, made: 0 }
    }

    fn length(&self) -> usize {
        self.steps.len()
    }

    fn reply(&self, place: Place, direction: Direction) -> Option<Reply> {
        let (step, slide) = (self.steps.get(place.made)?, place.board.slide(direction)?);
        Some(match step.fault(direction) {
            Some(fault) => {
                let turns = match fault.point {
                    Point::Lasts { .. } => likely_jam(slide),
                    Point::AvoidsForcedMove { tile, .. } => Rules { hold: Some(tile), never_forced: true }
                        .refute(slide)
                        .map_or(vec![punished(slide)?], |shown| shown.turns),
                    _ => vec![punished(slide)?],
                };
                Reply::Wrong(Refutation { turns, fault: Fault::Coached(fault) })
            }
            None => Reply::Right(Turn { slide, spawn: step.spawn }),
        })
    }

    fn hint(&self, place: Place) -> Option<Hint> {
        self.steps.get(place.made).map(|step| Hint { cells: step.merit.cells, direction: step.answer })
    }
}
