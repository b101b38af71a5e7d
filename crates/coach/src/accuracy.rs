//! Accuracy: the odds that the moves lost, beside what random moves would have.

use engine::{Board, Direction, Tile};
use serde::{Deserialize, Serialize};

use crate::Verdict;
use crate::verdict::SLIGHT;

/// The opening lasts until a tile is larger than this.
const OPENING: u32 = 128;

/// Added to what was at stake, since a few moves on an open board prove little.
const BENEFIT_OF_DOUBT: f32 = 0.1;

/// 100 for no loss, 50 for half the loss of random moves, and 25 for all of it. `None` if there are no moves.
pub fn accuracy(verdicts: &[Verdict]) -> Option<u32> {
    // Within this the odds cannot tell moves apart.
    let real = |loss: f32| (loss - SLIGHT).max(0.0);
    let at_random = |verdict: &Verdict| {
        let losses: Vec<f32> =
            Direction::ALL.into_iter().filter_map(|direction| verdict.loss_of(direction)).map(real).collect();
        losses.iter().sum::<f32>() / losses.len() as f32
    };
    let (lost, at_stake): (f32, f32) =
        (verdicts.iter().map(Verdict::loss).map(real).sum(), verdicts.iter().map(at_random).sum());
    let share = 0.25_f32.powf(lost / (at_stake + BENEFIT_OF_DOUBT));
    (!verdicts.is_empty()).then(|| (100.0 * share).round() as u32)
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
