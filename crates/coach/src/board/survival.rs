//! The exact chance of surviving a few more moves with best play, over every possible new tile.

use engine::{Board, Spawn, TWO_PERCENT, Tile};
use solver::grid::{Grid, Slides};

/// How many moves a board must last, after the one that is being judged.
const HORIZON: u32 = 5;

/// Returns, for each of [`engine::Direction::ALL`], the chance that five more moves can follow it.
pub fn five_move_survival(slides: &Slides, board: Board) -> [Option<f32>; 4] {
    let grid = Grid::fitted(board);
    slides.all(grid).map(|(after, _)| (after != grid).then(|| chance_to_last(slides, after, HORIZON)))
}

/// Returns the chance that `moves` more moves can follow the slide that produced `after`.
pub fn chance_to_last(slides: &Slides, after: Grid, moves: u32) -> f32 {
    // A board with a free cell can always move, and each move fills at most one.
    let free = after.empty_bits().count_ones();
    if free > moves {
        return 1.0;
    }
    // Summing the losses rather than the successes makes certain survival exactly 1, with no
    // rounding error.
    let lost = after.arrivals().map(|(grid, chance)| chance * (1.0 - best_chance(slides, grid, moves)));
    1.0 - lost.sum::<f32>()
}

fn best_chance(slides: &Slides, grid: Grid, moves: u32) -> f32 {
    let mut afters = slides.all(grid).map(|(after, _)| after);
    // The move that leaves the most empty cells is tried first, because it is the likeliest to be
    // safe, and a safe move ends the search.
    afters.sort_unstable_by_key(|after| after.empty_bits().count_zeros());
    let mut best = 0.0_f32;
    for after in afters.into_iter().filter(|&after| after != grid) {
        best = best.max(chance_to_last(slides, after, moves - 1));
        if best >= 1.0 {
            break;
        }
    }
    best
}

/// Returns the chance, in percent, that the new tile after a slide ends the game.
///
/// The chance is always a whole number, because a board can only become stuck when the new tile fills
/// its last empty cell.
pub fn losing_percent(after: Board) -> u32 {
    let odds = [(Tile::TWO, TWO_PERCENT), (Tile::FOUR, 100 - TWO_PERCENT)];
    let Some(cell) = after.empty_cells().next() else { return 0 };
    let jams = |tile| after.with(Spawn { cell, tile }).is_some_and(Board::is_stuck);
    odds.into_iter().filter(|&(tile, _)| jams(tile)).map(|(_, percent)| percent).sum()
}
