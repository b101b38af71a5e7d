//! Chooses a move in the taught style. The odds and the exact survival rule moves out, and the
//! search picks among the rest, with a head start for the corner and its row.

use engine::{Board, Direction, Tile};

use crate::structure::{Home, large_top};
use crate::{Coach, Effort, Grid, Odds, Style};

/// A move whose odds are this far below the highest is not advised.
pub const CLEARLY_WORSE: f32 = 0.04;
/// Nor is one that gives up this much of the chance to last, unless every safer move is twice that
/// far below it.
const RECKLESS: f32 = 0.25;
/// A move that gives up this much of it gets no head start for its style.
const RISKY: f32 = 0.02;

/// What the corner, and an ordered row beside it, multiply a move's value by.
const CORNERED: f32 = 1.06;
const ORDERED: f32 = 1.08;
/// Before 2048 the network finds nearly every move safe, so the odds help to choose.
const EARLY_ODDS: f32 = 0.3;

/// One for each direction, and `None` for a move that is out.
type Scores = [Option<f32>; 4];

fn only(scores: Scores, still_in: Scores) -> Scores {
    std::array::from_fn(|at| still_in[at].and(scores[at]))
}

fn within(scores: Scores, margin: f32) -> Scores {
    let top = scores.into_iter().flatten().fold(0.0, f32::max);
    scores.map(|score| score.filter(|&score| score >= top - margin))
}

fn head_start(board: Board, home: Home, direction: Direction) -> f32 {
    let Some(after) = board.slide(direction).map(|slide| slide.board) else { return 1.0 };
    if large_top(after).is_none() || after[home.corner()] < board.largest() {
        return 1.0;
    }
    if Style::of(Grid::fitted(after)) == Style::Ordered { ORDERED } else { CORNERED }
}

impl Coach {
    /// The move to advise, unless the board is stuck. A node budget is its mean over a game.
    pub fn best_move(&mut self, board: Board, effort: Effort) -> Option<Direction> {
        self.choose(board, &self.odds(board), effort)
    }

    pub(crate) fn choose(&mut self, board: Board, odds: &Odds, effort: Effort) -> Option<Direction> {
        let survival = only(self.slides.survival(board), within(odds.chances, 2.0 * CLEARLY_WORSE));
        let promising = within(only(odds.chances, within(survival, RECKLESS)), CLEARLY_WORSE);
        let (safe, home) = (within(only(survival, promising), RISKY), Home::of(board));
        let early = board.largest() < Some(Tile::GOAL);
        let favour = Direction::ALL.map(|direction| {
            let at = direction as usize;
            let chance = promising[at]?;
            let style = if safe[at].is_some() { head_start(board, home, direction) } else { 1.0 };
            Some(if early { style + EARLY_ODDS * chance } else { style })
        });
        self.search_among(board, favour, effort)
    }
}
