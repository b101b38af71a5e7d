use std::fmt;

use coach::odds::{Aim, Cost};
use course::Endgame;
use engine::{Board, Direction, Game, Position, Seed, Start, Tile, Turn};
use saved::Address;

use crate::library::LONG_GAME;
use crate::model::coach::CoachClient;
use crate::review::modes::line;

#[derive(Clone, Debug)]
pub struct Drill {
    pub position: Position,
    pub goal: Goal,
    /// An endgame is a drill that has another position for each try.
    pub endgame: Option<Endgame>,
    /// The try under way.
    pub game: Game,
    pub moves: Vec<GradedMove>,
    pub ending: Option<Ending>,
    pub shows_hint: bool,
    pub used_hint: bool,
    pub used_undo: bool,
    /// The endgame's best match before this try.
    pub best_before: Option<u32>,
    /// The unfinished try that this one replaced, for Bring back.
    pub earlier: Option<Box<Self>>,
    /// The last board of the game that was open when the try began.
    pub began_in: Option<Board>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct GradedMove {
    pub board: Board,
    pub played: Direction,
    /// It is `None` until the coach has answered.
    pub cost: Option<Cost>,
}

/// A try names this many of its moves at most.
const COSTLIEST: usize = 3;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ending {
    Made,
    MadeWithUndo,
    Stuck,
    GivenUp,
}

impl Drill {
    /// Without a goal, the drill gets the usual one.
    pub fn new(position: Position, goal: Option<Goal>, seed: Seed) -> Self {
        let game = Game::new(Start::at(position, seed));
        let goal = goal.unwrap_or_else(|| Goal::usual(position));
        Self {
            position,
            goal,
            endgame: None,
            game,
            moves: Vec::new(),
            shows_hint: false,
            used_hint: false,
            best_before: None,
            ending: None,
            used_undo: false,
            earlier: None,
            began_in: None,
        }
    }

    /// Returns what follows the game's address in the drill's link.
    pub fn link(&self) -> String {
        match self.endgame {
            Some(endgame) => format!("replay/{}", endgame.fragment()),
            None => format!("replay/{}&drill={}", Address::Position(self.position, None), self.goal),
        }
    }

    pub fn play(&mut self, direction: Direction) -> Option<Turn> {
        if self.ending.is_some() {
            return None;
        }
        let turn = line::play_on(&mut self.game, direction)?;
        self.moves.push(GradedMove { board: turn.slide.before, played: direction, cost: None });
        self.shows_hint = false;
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

    /// Giving up by a slip costs nothing. Taking back a move makes the try count as missed.
    pub fn undo(&mut self) {
        if self.ending.take_if(|ending| *ending == Ending::GivenUp).is_none()
            && line::take_back(&mut self.game)
        {
            self.moves.pop();
            (self.ending, self.used_undo, self.shows_hint) = (None, true, false);
        }
    }

    /// Returns whether the coach's costs are those of this drill's goal. Otherwise none is shown.
    pub fn has_coachs_goal(&self) -> bool {
        self.goal == Goal::Make(coach::steady::goal(self.position.board()))
    }

    pub fn is_graded(&self) -> bool {
        self.moves.iter().all(|made| made.cost.is_some())
    }

    /// Returns whether its grades lack the endgame table.
    pub fn is_rough(&self, coach: &CoachClient) -> bool {
        self.moves.iter().any(|made| coach.lacks_endgame_table(made.board))
    }

    /// Returns the match of the moves that have been graded, if there are any.
    pub fn match_so_far(&self) -> Option<u32> {
        let mut costs = self.moves.iter().filter_map(|made| made.cost).peekable();
        costs.peek().is_some().then(|| Cost::match_of(costs))
    }

    /// Returns the costliest moves first, each with the number of moves before it.
    pub fn costliest(&self) -> Vec<(usize, Board, Cost)> {
        let graded =
            self.moves.iter().enumerate().filter_map(|(at, made)| Some((at, made.board, made.cost?)));
        // A move that costs less than half a point is graded Good, so there is nothing to practise.
        let mut costly = Vec::from_iter(graded.filter(|&(_, _, cost)| cost.points() > 0));
        costly.sort_by_key(|&(_, _, cost)| std::cmp::Reverse(cost.tenths));
        costly.truncate(COSTLIEST);
        costly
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
