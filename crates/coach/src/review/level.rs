//! A player's level: the tile that play like one game's usually makes. `lab level` fits the weights.

use engine::{Board, Direction, Tile};
use solver::grid::Grid;
use solver::search::{Effort, Values};

use crate::board::Style;
use crate::coach::Coach;

/// A long game is sampled, at up to this many boards.
const SAMPLED: usize = 1000;
/// A game that is not over needs this many moves to show a level.
const FEWEST_MOVES: usize = 100;

/// A move's loss counts up to this fraction of the best move's value, so that slips add up and one
/// disaster does not.
const SLIP: f64 = 0.01;

/// A game is taken to beat its player's typical score by at most this many doublings. Strong people play
/// unlike any simulated player, and the weights alone would underrate them.
const MOST_LUCK: f64 = 1.5;

/// What is measured of a game. The first is 1, for the constant, and the second is the doublings of its
/// score. [`level_measures`] names the others.
pub type LevelMeasures = [f64; 7];

/// The weights of the measures, for a game that was lost and for one that is not over.
const WHEN_LOST: LevelMeasures = [63.090, 0.064, -3.011, -9.227, -4.021, 1.183, 0.255];
const UNDER_WAY: LevelMeasures = [78.071, -0.162, -4.419, -13.519, -4.917, 1.410, 0.383];

/// Returns the doublings of the typical score.
pub fn predict_score(measures: LevelMeasures, weights: LevelMeasures) -> f64 {
    let weighted: f64 = measures.into_iter().zip(weights).map(|(measure, weight)| measure * weight).sum();
    weighted.max(measures[1] - MOST_LUCK)
}

/// Returns the largest tile that a game of this many doublings of score has usually made.
pub fn tile_of_score(doublings: f64) -> Tile {
    // Making a tile scores its value once for each doubling from 4 up.
    let is_made =
        |tile: &Tile| (f64::from(tile.value()) * f64::from(tile.exponent() - 1)).log2() <= doublings;
    Tile::all().take_while(|tile| is_made(tile) && tile.value() <= 32768).last().unwrap_or(Tile::TWO)
}

fn relative_loss(values: Values, direction: Direction) -> f64 {
    let (top, own) = (values.best().map_or(0.0, |(_, top)| top), values.of(direction).unwrap_or(0.0));
    f64::from((top - own) / top.max(1.0))
}

/// Measures a game: its score, its slips against those of random moves, the mean loss of its moves,
/// the network's mean value of its boards, its share of moves in a corner, and its mean room.
pub fn level_measures(coach: &mut Coach, moves: &[(Board, Direction)]) -> LevelMeasures {
    let score: u32 = moves.iter().filter_map(|&(board, played)| Some(board.slide(played)?.points)).sum();
    let sample = Vec::from_iter(moves.iter().step_by(moves.len().div_ceil(SAMPLED).max(1)));
    let [mut slips, mut random_slips, mut loss, mut value, mut cornered, mut room] = [0.0; 6];
    for &&(board, played) in &sample {
        let [shallow, deeper] = [1, 2].map(|plies| coach.solver.values(board, Effort::Plies(plies)));
        let slip = |direction| relative_loss(deeper, direction).min(SLIP);
        slips += slip(played);
        random_slips += board.open_directions().map(slip).sum::<f64>() / deeper.open().count().max(1) as f64;
        loss += relative_loss(shallow, played);
        value += f64::from(deeper.best().map_or(0.0, |(_, top)| top));
        cornered += f64::from(Style::of(Grid::fitted(board)) > Style::Loose);
        // Each set bit of the sum needs a tile of its own, so the rest of the cells could be free.
        room += board.empty_cells().count() as f64 + f64::from(board.sum().count_ones());
    }
    let mean = |sum: f64| sum / sample.len().max(1) as f64;
    let against_random = slips / (random_slips + 1e-6);
    [
        1.0,
        f64::from(score.max(1)).log2(),
        against_random.sqrt(),
        mean(loss).sqrt(),
        mean(value).max(1.0).ln(),
        mean(cornered),
        mean(room),
    ]
}

/// Returns the doublings of the score that such play typically makes. Only a game from the usual
/// opening has one.
pub fn typical_score(coach: &mut Coach, moves: &[(Board, Direction)], last: Board) -> Option<f64> {
    let is_from_the_opening = moves.first()?.0.sum() <= 8;
    let weights = if last.is_stuck() { WHEN_LOST } else { UNDER_WAY };
    (is_from_the_opening && (last.is_stuck() || moves.len() >= FEWEST_MOVES))
        .then(|| predict_score(level_measures(coach, moves), weights))
}
