use engine::{Action, Direction, Game, Outcome, Start};
use serde::{Deserialize, Serialize};

use crate::LinkError;

/// All that a player holds of one run. Its text form, and its serde form, is the run link's value.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct Run {
    pub game: Game,
    /// Whether autoplay has made a move in it.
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

/// Plays one move of a saved run. A pause that has a move after it must have been continued.
pub(crate) fn play_on(game: &mut Game, direction: Direction) -> Outcome {
    game.apply(Action::Continue);
    game.apply(Action::Move(direction))
}

/// The game that `moves` lead to.
pub(crate) fn replay(start: Start, moves: &[Direction]) -> Result<Game, LinkError> {
    let mut game = Game::new(start);
    for (index, &direction) in moves.iter().enumerate() {
        if !matches!(play_on(&mut game, direction), Outcome::Moved(_)) {
            return Err(LinkError::IllegalMove(index + 1, direction));
        }
    }
    Ok(game)
}
