use std::fmt;

use coach::odds::Aim;
use engine::{Board, Direction, Game, Position, Seed, Start, Tile, Turn};
use saved::Address;

use crate::library::LONG_GAME;
use crate::review::modes::line;

#[derive(Clone, Debug)]
pub struct Drill {
    pub position: Position,
    pub goal: Goal,
    /// The try under way.
    pub game: Game,
    /// Whether the coach shows its numbers and judges each move.
    pub coached: bool,
    pub ending: Option<Ending>,
    pub used_undo: bool,
    /// The unfinished try that this one replaced, for Bring back.
    pub earlier: Option<Box<Self>>,
    /// The last board of the game that was open when the try began.
    pub began_in: Option<Board>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ending {
    Made,
    MadeWithUndo,
    Stuck,
}

impl Drill {
    /// Without a goal, the drill gets the usual one.
    pub fn new(position: Position, goal: Option<Goal>, seed: Seed) -> Self {
        let game = Game::new(Start::at(position, seed));
        let goal = goal.unwrap_or_else(|| Goal::usual(position));
        Self {
            position,
            goal,
            game,
            coached: false,
            ending: None,
            used_undo: false,
            earlier: None,
            began_in: None,
        }
    }

    /// Returns what follows the game's address in the drill's link.
    pub fn link(&self) -> String {
        format!("replay/{}&drill={}", Address::Position(self.position, None), self.goal)
    }

    pub fn play(&mut self, direction: Direction) -> Option<Turn> {
        if self.ending.is_some() {
            return None;
        }
        let turn = line::play_on(&mut self.game, direction)?;
        let is_made = match self.goal {
            Goal::Make(goal) => turn.slide.merges().any(|(_, tile)| tile >= goal),
            Goal::Last => self.game.tally().moves >= LAST_MOVES && !self.game.board().is_stuck(),
        };
        if is_made {
            self.ending = Some(if self.used_undo { Ending::MadeWithUndo } else { Ending::Made });
        } else if self.game.board().is_stuck() {
            self.ending = Some(Ending::Stuck);
        }
        Some(turn)
    }

    /// Returns whether the try has begun, and can still count as made.
    pub fn is_open(&self) -> bool {
        !self.game.played().is_empty() && self.ending.is_none() && !self.used_undo
    }

    pub fn is_long(&self) -> bool {
        self.game.tally().moves >= LONG_GAME
    }

    /// Returns the try to offer back once this one is left. A short try does not displace a long one.
    pub fn try_to_keep(&self) -> Option<&Self> {
        let earlier = self.earlier.as_deref().filter(|_| !self.is_long());
        let own = Some(self).filter(|_| !self.game.played().is_empty() && self.ending.is_none());
        earlier.filter(|earlier| earlier.is_long()).or(own).or(earlier)
    }
}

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
