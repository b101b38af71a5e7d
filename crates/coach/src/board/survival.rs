//! The exact chance of surviving a few more moves with best play, over every possible new tile.

use engine::{Board, Slide, Spawn, TWO_PERCENT, Tile, Turn};
use solver::grid::{Grid, Slides};

/// How many moves a board must last, after the one that is being judged.
pub const HORIZON: u32 = 5;
/// Each new tile, with its chance in percent.
const NEW_TILES: [(Tile, u32); 2] = [(Tile::TWO, TWO_PERCENT), (Tile::FOUR, 100 - TWO_PERCENT)];

/// Returns, for each of [`engine::Direction::ALL`], the chance that five more moves can follow it.
pub fn five_move_survival(slides: &Slides, board: Board) -> [Option<f32>; 4] {
    let grid = Grid::fitted(board);
    slides.all(grid).map(|(after, _)| (after != grid).then(|| chance_to_last(slides, after, HORIZON)))
}

/// Returns the chance that `moves` more moves can follow the slide that produced `after`.
pub fn chance_to_last(slides: &Slides, after: Grid, moves: u32) -> f32 {
    if is_sure_to_last(after, moves) {
        return 1.0;
    }
    // Summing the losses rather than the successes makes certain survival exactly 1, with no
    // rounding error.
    let lost = after.arrivals().map(|(grid, chance)| chance * (1.0 - best_chance(slides, grid, moves)));
    1.0 - lost.sum::<f32>()
}

/// A board with a free cell can always move. Each move fills at most one cell, and each merge frees one.
fn is_sure_to_last(after: Grid, moves: u32) -> bool {
    after.empty_bits().count_ones() + after.sure_merges() > moves
}

fn best_chance(slides: &Slides, grid: Grid, moves: u32) -> f32 {
    let mut afters = slides.all(grid).map(|(after, _)| after);
    // Most boards have a move that is sure to last, and finding it first spares the sort and the search.
    if afters.iter().any(|&after| after != grid && is_sure_to_last(after, moves - 1)) {
        return 1.0;
    }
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

/// Returns a slide and the best moves after it, with the new tiles that account for most of its risk. If it can
/// jam within five moves, they end in that jam.
pub fn likely_jam(slide: Slide) -> Vec<Turn> {
    let (slides, mut turns, mut next) = (Slides::default(), Vec::new(), Some(slide));
    for moves in (1..=HORIZON).rev() {
        let Some(slide) = next else { break };
        let spawns = slide
            .board
            .empty_cells()
            .flat_map(|cell| NEW_TILES.map(|(tile, percent)| (Spawn { cell, tile }, percent)));
        let risks = spawns.filter_map(|(spawn, percent)| {
            let board = slide.board.with(spawn)?;
            Some((percent as f32 * (1.0 - best_chance(&slides, Grid::fitted(board), moves)), spawn, board))
        });
        let Some((_, spawn, board)) = risks.max_by(|a, b| a.0.total_cmp(&b.0)) else { break };
        turns.push(Turn { slide, spawn });
        let lasts = |slide: &Slide| chance_to_last(&slides, Grid::fitted(slide.board), moves - 1);
        next = board
            .open_directions()
            .filter_map(|way| board.slide(way))
            .max_by(|a, b| lasts(a).total_cmp(&lasts(b)));
    }
    turns
}

/// Returns the chance, in percent, that the new tile after a slide ends the game.
///
/// The chance is always a whole number, because a board can only become stuck when the new tile fills
/// its last empty cell.
pub fn losing_percent(after: Board) -> u32 {
    let Some(cell) = after.empty_cells().next() else { return 0 };
    let jams = |tile| after.with(Spawn { cell, tile }).is_some_and(Board::is_stuck);
    NEW_TILES.into_iter().filter(|&(tile, _)| jams(tile)).map(|(_, percent)| percent).sum()
}
