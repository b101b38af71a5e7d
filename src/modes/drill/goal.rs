use std::fmt;

use coach::odds::Aim;
use engine::{Position, Tile};

/// The short drill lasts this many moves.
pub const LAST_MOVES: u32 = 20;
/// The exponent of the smallest usual goal, 128. A smaller one is over before it has taught anything.
const LEAST_GOAL: u8 = 7;

/// It displays as its text in a link or in storage.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Goal {
    Make(Tile),
    Last,
}

impl Goal {
    /// Returns twice the largest tile, or the coach's goal if that is nearer.
    pub fn usual(position: Position) -> Self {
        let board = position.board();
        let double = board.largest().map_or(0, Tile::exponent) + 1;
        Self::Make(
            Tile::from_exponent(double.max(LEAST_GOAL))
                .unwrap_or(Tile::LARGEST)
                .min(coach::steady::goal(board)),
        )
    }

    pub fn all() -> impl Iterator<Item = Self> {
        [Self::Last].into_iter().chain(Tile::all().skip(1).map(Self::Make))
    }

    pub fn read(text: &str) -> Option<Self> {
        Self::all().find(|goal| goal.to_string() == text)
    }

    /// Returns the goal's number in the Goal menu.
    pub const fn number(self) -> u32 {
        if let Self::Make(tile) = self { tile.value() } else { 0 }
    }

    /// Returns whether the coach's numbers would be taken for the chance of this goal when they are not.
    pub fn is_at_odds_with(self, aim: Aim) -> bool {
        matches!(aim, Aim::Make(tile) if self != Self::Make(tile))
    }
}

impl fmt::Display for Goal {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Make(tile) => write!(f, "{tile}"),
            Self::Last => write!(f, "last{LAST_MOVES}"),
        }
    }
}
