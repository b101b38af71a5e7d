//! The referee is the player whose games check the moves that the coach calls mistakes. It shares
//! nothing with the network or the steady player. Unlike the planner it has no fixed corner, so it
//! plays any board fairly.

use solver::grid::{Grid, Slides};

const FREE_CELL: f32 = 4.0;
const LOST: f32 = -1e6;

/// A lookup table of each line's cost: the differences in size between neighbouring cells, minus a
/// bonus for each empty cell.
pub struct Referee(Vec<f32>);

impl Default for Referee {
    fn default() -> Self {
        let cost = |line: u16| {
            let sizes = [0, 1, 2, 3].map(|cell| f32::from(Grid(line.into()).exponent(cell)).powi(2));
            let steps: f32 = sizes.windows(2).map(|pair| (pair[0] - pair[1]).abs()).sum();
            steps - FREE_CELL * sizes.into_iter().filter(|&size| size == 0.0).count() as f32
        };
        Self((0..=u16::MAX).map(cost).collect())
    }
}

impl Referee {
    /// Returns the grid after the referee's slide, or `None` if `grid` is stuck. With `looks_ahead`,
    /// the referee also considers its next move.
    pub fn play(&self, slides: &Slides, grid: Grid, looks_ahead: bool) -> Option<Grid> {
        let open = |grid: Grid| {
            slides.all(grid).into_iter().map(|(after, _)| after).filter(move |&after| after != grid)
        };
        let best_next = |grid: Grid| open(grid).map(|after| self.rate(after)).fold(LOST, f32::max);
        let ahead = |after: Grid| after.arrivals().map(|(next, chance)| chance * best_next(next)).sum();
        let rated =
            open(grid).map(|after| (after, if looks_ahead { ahead(after) } else { self.rate(after) }));
        rated.max_by(|a, b| a.1.total_cmp(&b.1)).map(|(after, _)| after)
    }

    fn rate(&self, grid: Grid) -> f32 {
        let rows =
            |Grid(bits): Grid| [0, 16, 32, 48].map(|shift| self.0[usize::from((bits >> shift) as u16)]);
        -rows(grid).into_iter().chain(rows(grid.transposed())).sum::<f32>()
    }
}
