use engine::{Action, Direction, Game, Outcome, Start};
use serde::{Deserialize, Serialize};

use crate::LinkError;

/// A game, and whether Autoplay helped with it. Its text form and its serde form are both the value
/// that follows `run=` in a run link.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct Run {
    pub game: Game,
    /// Whether Autoplay has made a move in this run.
    pub assisted: bool,
}

impl From<Game> for Run {
    fn from(game: Game) -> Self {
        Self { game, assisted: false }
    }
}

impl TryFrom<String> for Run {
    type Error = LinkError;

    fn try_from(text: String) -> Result<Self, LinkError> {
        text.parse()
    }
}

impl From<Run> for String {
    fn from(run: Run) -> Self {
        run.to_string()
    }
}

/// Plays one move of a saved run. If a move follows the first 2048, the reader assumes that Continue
/// was pressed.
pub(crate) fn play_on(game: &mut Game, direction: Direction) -> Outcome {
    game.apply(Action::Continue);
    game.apply(Action::Move(direction))
}

/// Plays `moves` from `start`, and returns the resulting game.
pub(crate) fn replay(start: Start, moves: &[Direction]) -> Result<Game, LinkError> {
    let mut game = Game::new(start);
    for (index, &direction) in moves.iter().enumerate() {
        if !matches!(play_on(&mut game, direction), Outcome::Moved(_)) {
            return Err(LinkError::IllegalMove(index + 1, direction));
        }
    }
    Ok(game)
}
