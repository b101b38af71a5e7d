//! Drilling a position: try after try at one goal, each with fresh tiles.

use engine::{Action, Direction, Game, Outcome, Position, Seed, Start, Tile};
use saved::Address;

/// A smaller goal is over before it has taught anything.
const LEAST_GOAL: u8 = 7;
/// The tab remembers the tallies of this many drills.
const RECORDS: usize = 50;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Drill {
    pub position: Position,
    pub goal: Tile,
    /// The try under way.
    pub game: Game,
    /// Whether the coach shows its numbers and judges each move.
    pub coached: bool,
    pub ending: Option<Ending>,
    /// Whether this try is in the tally already. One that is undone or given up counts as missed.
    counted: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ending {
    Made,
    MadeWithUndo,
    Stuck,
}

/// One drill's tally.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Record {
    pub made: u32,
    pub tries: u32,
}

/// The latest last.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Records(pub(super) Vec<((Position, Tile), Record)>);

impl Records {
    pub fn of(&self, drill: &Drill) -> Record {
        let own = self.0.iter().find(|(key, _)| *key == (drill.position, drill.goal));
        own.map(|&(_, record)| record).unwrap_or_default()
    }

    fn count(&mut self, drill: &mut Drill, made: bool) {
        if !std::mem::replace(&mut drill.counted, true) {
            let (Record { made: before, tries }, own) = (self.of(drill), (drill.position, drill.goal));
            self.0.retain(|(key, _)| *key != own);
            self.0.drain(..self.0.len().saturating_sub(RECORDS - 1));
            self.0.push((
                own,
                Record { made: before.saturating_add(made.into()), tries: tries.saturating_add(1) },
            ));
        }
    }
}

impl Drill {
    pub fn new(position: Position, goal: Option<Tile>, seed: Seed) -> Self {
        let game = Game::new(Start::at(position, seed));
        let ending = game.board().is_stuck().then_some(Ending::Stuck);
        let goal = goal.unwrap_or_else(|| Self::usual_goal(position));
        Self { position, goal, game, coached: false, ending, counted: false }
    }

    /// Twice the largest tile, or the coach's goal where that is nearer.
    pub fn usual_goal(position: Position) -> Tile {
        let board = position.board();
        let double = board.largest().map_or(0, Tile::exponent) + 1;
        Tile::from_exponent(double.max(LEAST_GOAL)).unwrap_or(Tile::LARGEST).min(coach::goal(board))
    }

    /// What follows the game's address in its link.
    pub fn link(&self) -> String {
        format!("replay/{}", Address::drill(self.position, self.goal))
    }

    pub(super) fn play(&mut self, direction: Direction, records: &mut Records) -> Outcome {
        if self.ending.is_some() {
            return Outcome::Refused;
        }
        let outcome = play_on(&mut self.game, direction);
        let Outcome::Moved(turn) = outcome else { return outcome };
        let made = turn.slide.merges().any(|(_, tile)| tile >= self.goal);
        self.ending = match made {
            true => Some(if self.counted { Ending::MadeWithUndo } else { Ending::Made }),
            false => self.game.board().is_stuck().then_some(Ending::Stuck),
        };
        if self.ending.is_some() {
            records.count(self, made);
        }
        outcome
    }

    pub(super) fn undo(&mut self, records: &mut Records) {
        if take_back(&mut self.game) {
            self.ending = None;
            records.count(self, false);
        }
    }

    pub(super) fn give_up(&mut self, records: &mut Records) {
        if !self.game.played().is_empty() {
            records.count(self, false);
        }
    }
}

/// Makes a move, and does not pause at 2048.
pub fn play_on(game: &mut Game, direction: Direction) -> Outcome {
    let outcome = game.apply(Action::Move(direction));
    game.apply(Action::Continue);
    outcome
}

/// Takes back a move, and gives whether there was one.
pub fn take_back(game: &mut Game) -> bool {
    if game.last_action() == Some(Action::Continue) {
        game.apply(Action::Undo);
    }
    game.apply(Action::Undo) == Outcome::Undone
}
