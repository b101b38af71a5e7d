//! A line is the player's own moves from some board. What-if and the drill both play one.

use engine::{Action, Direction, Game, Outcome, Turn};

use crate::review::model::analyses::AnalysisRequest;

/// Makes a move, and does not pause at 2048.
pub fn play_on(game: &mut Game, direction: Direction) -> Option<Turn> {
    let outcome = game.apply(Action::Move(direction));
    game.apply(Action::Continue);
    if let Outcome::Moved(turn) = outcome { Some(turn) } else { None }
}

/// Takes back a move, and returns whether there was one.
pub fn take_back(game: &mut Game) -> bool {
    if game.last_action() == Some(Action::Continue) {
        game.apply(Action::Undo);
    }
    game.apply(Action::Undo) == Outcome::Undone
}

/// Returns the game before its latest move, and that move.
pub fn latest_move(game: &Game) -> Option<(Game, Direction)> {
    let mut before = game.clone();
    take_back(&mut before).then_some((before, *game.played().last()?))
}

/// Returns what the coach must analyse for `comments::on_line`.
pub fn questions(game: &Game) -> Vec<AnalysisRequest> {
    let latest = latest_move(game).map(|(before, played)| (before.board(), Some(played)));
    latest.into_iter().chain([(game.board(), None)]).collect()
}
