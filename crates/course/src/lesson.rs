//! A lesson's data. Its words are in the catalogue, under its id.

use coach::review::Habit;
use engine::{Board, Direction, Spawn, Turn};
use serde::{Deserialize, Serialize};

use crate::rules::scripted_turn;
use crate::{Endgame, Exercise, Place, Theme};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum Group {
    To512,
    To2048,
    To8192,
    Beyond,
}

impl Group {
    pub const ALL: [Self; 4] = [Self::To512, Self::To2048, Self::To8192, Self::Beyond];

    /// Returns the group for a player whose best tile has this value.
    pub const fn after(best_tile: u32) -> Self {
        match best_tile {
            ..512 => Self::To512,
            512..2048 => Self::To2048,
            2048..8192 => Self::To8192,
            8192.. => Self::Beyond,
        }
    }

    /// Returns the group's identifier in the catalogue.
    pub const fn id(self) -> &'static str {
        match self {
            Self::To512 => "to-512",
            Self::To2048 => "to-2048",
            Self::To8192 => "to-8192",
            Self::Beyond => "beyond",
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Lesson {
    /// Links and stored stars use this name, so it never changes.
    pub id: String,
    pub group: Group,
    pub demonstration: Demonstration,
    pub exercises: Vec<Exercise>,
    pub practice: Practice,
}

/// Where a finished lesson leads.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Practice {
    Puzzles(Theme),
    /// A new game, with this habit as its focus.
    Game(Habit),
    Endgame(Endgame),
}

/// A few moves that play by themselves.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Demonstration {
    pub board: Board,
    pub moves: Vec<Direction>,
    pub falls: Vec<Spawn>,
}

impl Demonstration {
    /// Returns the moves with their new tiles, up to the first that is blocked.
    pub fn turns(&self) -> Vec<Turn> {
        let play = |place: &mut Place, &direction: &Direction| {
            let turn = scripted_turn(&self.falls, *place, direction)?;
            *place = place.after(turn);
            Some(turn)
        };
        self.moves.iter().scan(Place { board: self.board, made: 0 }, play).collect()
    }
}
