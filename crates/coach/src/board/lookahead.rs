//! The merges and the room that the next few moves can gain with best play, over every possible
//! new tile.

use engine::{Board, CELLS, Tile};
use solver::grid::{Grid, Slides};

/// A chance for each exponent.
type ByExponent = [f32; 16];

/// Returns the chance that two of a tile can be merged within `moves` moves after the slide that
/// left `after`, for each tile.
pub fn merge_chances(slides: &Slides, after: Board, moves: u32) -> impl Fn(Tile) -> f32 {
    let chances = merge_chances_by_exponent(slides, Grid::capped(after), moves);
    // A grid holds nothing above 32768, so the largest tiles cannot be told apart.
    move |tile| {
        chances.get(usize::from(tile.exponent())).copied().filter(|_| tile.value() < 32768).unwrap_or(0.0)
    }
}

/// Returns the mean number of free cells after that many more moves. A jammed board has none.
pub fn room_after(slides: &Slides, after: Grid, moves: u32) -> f32 {
    if moves == 0 {
        return after.empty_bits().count_ones() as f32;
    }
    let roomiest = |grid: Grid| {
        let open = slides.all(grid).into_iter().filter(|&(next, _)| next != grid);
        open.map(|(next, _)| room_after(slides, next, moves - 1)).fold(0.0, f32::max)
    };
    after.arrivals().map(|(grid, chance)| chance * roomiest(grid)).sum()
}

fn merge_chances_by_exponent(slides: &Slides, after: Grid, moves: u32) -> ByExponent {
    let (mut mean, mut whole) = (ByExponent::default(), 0.0);
    for (grid, chance) in after.arrivals() {
        let mut best = ByExponent::default();
        for (next, _) in slides.all(grid).into_iter().filter(|&(next, _)| next != grid) {
            let later = if moves > 1 {
                merge_chances_by_exponent(slides, next, moves - 1)
            } else {
                ByExponent::default()
            };
            let merged = merged_exponents(grid, next);
            for (exponent, best) in best.iter_mut().enumerate() {
                *best = best.max(if merged >> exponent & 1 == 1 { 1.0 } else { later[exponent] });
            }
        }
        mean.iter_mut().zip(best).for_each(|(mean, best)| *mean += chance * best);
        whole += chance;
    }
    // The chances sum to 1 only roughly, and a merge that is certain must come out as exactly 1.
    mean.map(|mean| mean / whole)
}

/// Returns a bit for each exponent of which a slide merged a pair.
fn merged_exponents(before: Grid, after: Grid) -> u32 {
    let mut lost = [0_i32; 16];
    for cell in 0..CELLS {
        lost[usize::from(before.exponent(cell))] += 1;
        lost[usize::from(after.exponent(cell))] -= 1;
    }
    // The pairs that merged below an exponent have each added one tile to it.
    let (mut bits, mut pairs) = (0, 0);
    for (exponent, lost) in lost.into_iter().enumerate().skip(1) {
        pairs = (lost + pairs) / 2;
        bits |= u32::from(pairs > 0) << exponent;
    }
    bits
}
