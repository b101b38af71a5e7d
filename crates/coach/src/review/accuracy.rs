//! Accuracy compares the odds that a player's moves lost with the odds that random moves would have lost.

use engine::{Board, Direction, Tile};
use serde::{Deserialize, Serialize};

use crate::judge::{Grade, SLIGHT, Verdict};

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
        let losses = Direction::ALL.into_iter().filter_map(|direction| verdict.loss_of(direction)).map(real);
        losses.clone().sum::<f32>() / losses.count() as f32
    };
    let (lost, at_stake): (f32, f32) =
        (verdicts.iter().map(Verdict::loss).map(real).sum(), verdicts.iter().map(at_random).sum());
    let share = 0.25_f32.powf(lost / (at_stake + BENEFIT_OF_DOUBT));
    (!verdicts.is_empty()).then(|| (100.0 * share).round() as u32)
}

/// A stretch of the game. One ends with each new largest tile from 256 up, and with each further 2048.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Stage {
    /// Its tiles of 2048 and more from the largest down, or else its largest tile.
    pub tiles: Vec<Tile>,
    /// How many moves came before it, and how many it has.
    pub start: usize,
    pub moves: usize,
    pub accuracy: Option<u32>,
    pub mistakes: usize,
    /// How many moves of the game came before its costliest move, if it has one that is worse than Good.
    pub worst: Option<usize>,
}

fn large_tiles(board: Board) -> Vec<Tile> {
    let mut tiles = Vec::from_iter(board.tiles().map(|(_, tile)| tile).filter(|&tile| tile >= Tile::GOAL));
    tiles.sort_unstable_by(|a, b| b.cmp(a));
    if tiles.is_empty() { Vec::from_iter(board.largest()) } else { tiles }
}

pub fn stages(verdicts: &[Verdict]) -> Vec<Stage> {
    let size =
        |verdict: &Verdict| large_tiles(verdict.board).into_iter().map(Tile::value).sum::<u32>().max(OPENING);
    let mut start = 0;
    let stages = verdicts.chunk_by(|one, next| size(one) == size(next)).filter_map(|own| {
        let faulted = (start..).zip(own).filter(|(_, verdict)| verdict.grade > Grade::Good);
        let stage = Stage {
            tiles: large_tiles(own.last()?.board),
            start,
            moves: own.len(),
            accuracy: accuracy(own),
            mistakes: own.iter().filter(|verdict| verdict.is_mistake()).count(),
            worst: faulted.max_by_key(|(_, verdict)| verdict.shown_loss()).map(|(at, _)| at),
        };
        start += own.len();
        Some(stage)
    });
    stages.collect()
}
