//! The search, and the budget that each board gets. Budgets count nodes rather than time, so that
//! results are reproducible.

mod expectimax;
mod yardstick;

use engine::{Board, Direction};

pub(crate) use self::expectimax::Cache;
use self::expectimax::Expectimax;
use crate::{Coach, Grid};

/// How much searching to do.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Effort {
    /// Search every line this many of the player's moves deep.
    Plies(u8),
    /// Deepen the promising lines until about this many boards have been evaluated.
    Nodes(u32),
}

/// The value of each of [`Direction::ALL`]. A blocked move has none.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Values(pub [Option<f32>; 4]);

impl Values {
    pub fn of(self, direction: Direction) -> Option<f32> {
        self.0[direction as usize]
    }

    /// Returns the open moves with their values.
    pub fn open(self) -> impl Iterator<Item = (Direction, f32)> {
        Direction::ALL.into_iter().filter_map(move |direction| Some((direction, self.of(direction)?)))
    }

    pub fn best(self) -> Option<(Direction, f32)> {
        self.open().max_by(|a, b| a.1.total_cmp(&b.1))
    }
}

/// An endgame board's share of the node budget, in twentieths. It is small because a specialist
/// gained nothing measurable from more than a few thousand nodes.
const ENDGAME_TWENTIETHS: u32 = 10;

/// Returns a board's share of the node budget, in twentieths. Games are lost when large tiles crowd
/// the board, so those boards get the most.
fn twentieths(board: Board) -> u32 {
    match board.tiles().filter(|(_, tile)| tile.value() >= 64).count() {
        0..=2 => 2,
        3 => 4,
        4 => 10,
        5 => 24,
        _ => 56,
    }
}

impl Coach {
    /// Returns the best of the moves that have a `favour`, which multiplies the move's value. This is
    /// faster than [`Coach::values`], because it stops searching a move that has fallen far behind.
    pub(crate) fn search_among(
        &mut self,
        board: Board,
        favour: [Option<f32>; 4],
        effort: Effort,
    ) -> Option<Direction> {
        let share = if self.is_specialist_in(board) { ENDGAME_TWENTIETHS } else { twentieths(board) };
        let effort = match effort {
            _ if favour.iter().flatten().count() == 1 => Effort::Plies(1),
            Effort::Nodes(budget) => Effort::Nodes((budget / 20).saturating_mul(share)),
            plies => plies,
        };
        self.search(board, favour, effort, true).best().map(|(direction, _)| direction)
    }

    /// Returns the value of every open move, all searched equally deep. The values are only
    /// meaningful for comparing moves from the same board.
    pub fn values(&mut self, board: Board, effort: Effort) -> Values {
        self.search(board, [Some(1.0); 4], effort, false)
    }

    fn search(
        &mut self,
        board: Board,
        favour: [Option<f32>; 4],
        effort: Effort,
        drop_losers: bool,
    ) -> Values {
        let (slides, cache) = (&self.slides, &mut self.cache);
        match self.specialists.of(Grid::fitted(board)) {
            Some((specialist, ranked)) => {
                Expectimax::new(specialist, slides, cache, effort).deepen(ranked, favour, drop_losers)
            }
            None => Expectimax::new(&self.network, slides, cache, effort).deepen(
                Grid::scaled(board),
                favour,
                drop_losers,
            ),
        }
    }
}
