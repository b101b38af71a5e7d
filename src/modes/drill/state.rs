use engine::{Direction, Game, Position, Seed, Start, Tile, Turn};
use saved::Address;

use crate::modes::line;

/// The exponent of the smallest usual goal, 128. A smaller one is over before it has taught anything.
const LEAST_GOAL: u8 = 7;

#[derive(Debug)]
pub struct Drill {
    pub position: Position,
    pub goal: Tile,
    /// The try under way.
    pub game: Game,
    /// Whether the coach shows its numbers and judges each move.
    pub coached: bool,
    pub ending: Option<Ending>,
    /// Whether this try is in the drill's record already.
    pub counted: bool,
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
        Self { position, goal, game, coached: false, ending, counted: false, reviewed_try: None }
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
            self.ending = Some(if self.counted { Ending::MadeWithUndo } else { Ending::Made });
        } else if self.game.board().is_stuck() {
            self.ending = Some(Ending::Stuck);
        }
        Some(turn)
    }
}

/// Returns twice the largest tile, or the coach's goal if that is nearer.
fn usual_goal(position: Position) -> Tile {
    let board = position.board();
    let double = board.largest().map_or(0, Tile::exponent) + 1;
    Tile::from_exponent(double.max(LEAST_GOAL)).unwrap_or(Tile::LARGEST).min(coach::goal(board))
}
