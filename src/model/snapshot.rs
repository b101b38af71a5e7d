use engine::{Board, Game, Status, Tally};

/// How a run stands: enough to draw it or describe it.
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
