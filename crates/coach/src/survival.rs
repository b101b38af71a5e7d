//! The exact chance of surviving a few more moves with best play, over every possible new tile.

use engine::Board;

use crate::{Grid, Slides};

/// How many moves a board must last, after the one that is being judged.
pub const HORIZON: u32 = 5;

impl Slides {
    /// Returns, for each of [`engine::Direction::ALL`], the chance that [`HORIZON`] more moves can
    /// follow it.
    pub fn survival(&self, board: Board) -> [Option<f32>; 4] {
        let grid = Grid::fitted(board);
        self.all(grid).map(|(after, _)| (after != grid).then(|| self.lasts(after, HORIZON)))
    }

    /// Returns the chance that `moves` more moves can follow the slide that produced `after`.
    pub(crate) fn lasts(&self, after: Grid, moves: u32) -> f32 {
        // A board with a free cell can always move, and each move fills at most one.
        let free = after.empty_bits().count_ones();
        if free > moves {
            return 1.0;
        }
        // Summing the losses rather than the successes makes certain survival exactly 1, with no
        // rounding error.
        let lost = after.arrivals().map(|(grid, chance)| chance * (1.0 - self.best_chance(grid, moves)));
        1.0 - lost.sum::<f32>()
    }

    fn best_chance(&self, grid: Grid, moves: u32) -> f32 {
        let mut slides = self.all(grid).map(|(after, _)| after);
        // The move that leaves the most empty cells is tried first, because it is the likeliest to be
        // safe, and a safe move ends the search.
        slides.sort_unstable_by_key(|after| after.empty_bits().count_zeros());
        let mut best = 0.0_f32;
        for after in slides.into_iter().filter(|&after| after != grid) {
            best = best.max(self.lasts(after, moves - 1));
            if best >= 1.0 {
                break;
            }
        }
        best
    }
}
