//! Accuracy compares the odds that a player's moves lost with the odds that random moves would have lost.

use engine::{Board, Direction, Tile};
use serde::{Deserialize, Serialize};

use crate::judge::{SLIGHT, Verdict};

/// The opening lasts until a tile is larger than this.
const OPENING: u32 = 128;

/// This is added to the loss of random moves, so that a few moves on an open board cannot produce a
/// low score.
const BENEFIT_OF_DOUBT: f32 = 0.1;

/// Returns 100 if the moves lost nothing, about 50 if they lost half as much as random moves would,
/// and about 25 if they lost as much. Returns `None` if there are no moves.
pub fn accuracy(verdicts: &[Verdict]) -> Option<u32> {
    // The odds are not precise enough to show a loss below `SLIGHT`, so that much of each loss is ignored.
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

/// A stretch of the game during which the largest tile stayed the same. The first stage covers all
/// the moves up to and including those with a largest tile of 128.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Stage {
    pub largest: Tile,
    pub moves: usize,
    pub accuracy: Option<u32>,
}

/// Splits a game into stages. `verdicts` holds the verdict on each of `moves`.
pub fn stages(moves: &[(Board, Direction)], mut verdicts: &[Verdict]) -> Vec<Stage> {
    let size = |&(board, _): &(Board, Direction)| board.largest().map(|tile| tile.value().max(OPENING));
    let stages = moves.chunk_by(|one, next| size(one) == size(next)).filter_map(|moves| {
        let own = verdicts.split_off(..moves.len())?;
        Some(Stage { largest: moves.last()?.0.largest()?, moves: moves.len(), accuracy: accuracy(own) })
    });
    stages.collect()
}
