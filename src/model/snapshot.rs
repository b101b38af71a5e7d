use engine::{Board, Game, Status, Tally};

/// The state of a run, as far as it is needed to draw or describe the run.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Snapshot {
    pub board: Board,
    pub tally: Tally,
    pub status: Status,
}

impl From<&Game> for Snapshot {
    fn from(game: &Game) -> Self {
        Self { board: game.board(), tally: game.tally(), status: game.status() }
    }
}
