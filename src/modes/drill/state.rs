use engine::{Board, Direction, Game, Position, Seed, Start, Tile, Turn};
use saved::Address;

use crate::model::visit::LONG_RUN;
use crate::modes::line;

/// The exponent of the smallest usual goal, 128. A smaller one is over before it has taught anything.
const LEAST_GOAL: u8 = 7;

#[derive(Clone, Debug)]
pub struct Drill {
    pub position: Position,
    pub goal: Tile,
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
    /// The link of the try that was last sent for review.
    pub reviewed_try: Option<String>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ending {
    Made,
    MadeWithUndo,
    Stuck,
}

impl Drill {
    /// Without a goal, the drill gets the usual one.
    pub fn new(position: Position, goal: Option<Tile>, seed: Seed) -> Self {
        let game = Game::new(Start::at(position, seed));
        let ending = game.board().is_stuck().then_some(Ending::Stuck);
        let goal = goal.unwrap_or_else(|| usual_goal(position));
        Self {
            position,
            goal,
            game,
            coached: false,
            ending,
            used_undo: false,
            earlier: None,
            began_in: None,
            reviewed_try: None,
        }
    }

    /// Returns what follows the game's address in the drill's link.
    pub fn link(&self) -> String {
        format!("replay/{}", Address::drill(self.position, self.goal))
    }

    pub fn play(&mut self, direction: Direction) -> Option<Turn> {
        if self.ending.is_some() {
            return None;
        }
        let turn = line::play_on(&mut self.game, direction)?;
        if turn.slide.merges().any(|(_, tile)| tile >= self.goal) {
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
        self.game.tally().moves >= LONG_RUN
    }

    /// Returns the try to offer back once this one is left. A short try does not displace a long one.
    pub fn try_to_keep(&self) -> Option<&Self> {
        let earlier = self.earlier.as_deref().filter(|_| !self.is_long());
        let own = Some(self).filter(|_| !self.game.played().is_empty() && self.ending.is_none());
        earlier.filter(|earlier| earlier.is_long()).or(own).or(earlier)
    }
}

/// Returns twice the largest tile, or the coach's goal if that is nearer.
fn usual_goal(position: Position) -> Tile {
    let board = position.board();
    let double = board.largest().map_or(0, Tile::exponent) + 1;
    Tile::from_exponent(double.max(LEAST_GOAL)).unwrap_or(Tile::LARGEST).min(coach::goal(board))
}
