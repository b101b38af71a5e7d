//! Accuracy: the share of a random player's loss that the moves avoided.

use engine::{Board, Direction, Tile};
use serde::{Deserialize, Serialize};

use crate::Verdict;

/// The opening lasts until a tile is larger than this.
const OPENING: u32 = 128;

/// From 0, for moves no better than random ones, to 100. `None` if no choice mattered.
pub fn accuracy(verdicts: &[Verdict]) -> Option<u32> {
    let at_random = |verdict: &Verdict| {
        let losses: Vec<f32> =
            Direction::ALL.into_iter().filter_map(|direction| verdict.loss_of(direction)).collect();
        losses.iter().sum::<f32>() / losses.len() as f32
    };
    let (lost, at_stake): (f32, f32) =
        (verdicts.iter().map(Verdict::loss).sum(), verdicts.iter().map(at_random).sum());
    (at_stake > 0.0).then(|| (100.0 * (1.0 - lost / at_stake)).round().max(0.0) as u32)
}

/// The moves that were made with one largest tile. The first stage takes in all the small ones.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Stage {
    pub largest: Tile,
    pub moves: usize,
    pub accuracy: Option<u32>,
}

/// `moves` are those that the verdicts are on.
pub fn stages(moves: &[(Board, Direction)], mut verdicts: &[Verdict]) -> Vec<Stage> {
    let size = |&(board, _): &(Board, Direction)| board.largest().map(|tile| tile.value().max(OPENING));
    let stages = moves.chunk_by(|one, next| size(one) == size(next)).filter_map(|moves| {
        let own = verdicts.split_off(..moves.len())?;
        Some(Stage { largest: moves.last()?.0.largest()?, moves: moves.len(), accuracy: accuracy(own) })
    });
    stages.collect()
}
