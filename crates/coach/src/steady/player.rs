//! The steady player is a simulated player, and the odds are its chance of making the goal. Its skill
//! grows with the stage of the game. At any fixed skill the odds would say little, because a strong
//! player makes 2048 from almost anywhere and a modest one never makes 16384.

use solver::grid::{Grid, Slides};
use solver::search::Solver;

use super::goal::{Goal, Skill};
use crate::board::chance_to_last;

/// The state of one of the steady player's games after a move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Standing {
    Lost,
    /// The goal was made.
    Made,
    /// The game goes on from this grid, which is waiting for its new tile.
    Open(Grid),
}

impl Standing {
    /// Returns the standing after a slide from `before`. `slide` is the resulting grid and its points.
    pub fn after(before: Grid, slide: (Grid, u32), goal: Goal) -> Self {
        if goal.is_made(before, slide) { Self::Made } else { Self::Open(slide.0) }
    }
}

/// Holds the player's rules of thumb, as a rating for every possible line of four cells.
pub struct SteadyPlayer(Box<[i32]>);

const FREE_CELL: i32 = 12;
const PAIR: i32 = 14;
/// The steady player gives up its preferred move if another move's chance of survival is this much higher.
const NEEDLESS_RISK: f32 = 0.25;
const JAMMED: i32 = -100_000;

impl Default for SteadyPlayer {
    fn default() -> Self {
        Self(
            (0..=u16::MAX)
                .map(|line| rate(std::array::from_fn(|cell| Grid(line.into()).exponent(cell))))
                .collect(),
        )
    }
}

/// Rates a line. Empty cells and pairs raise the rating. A line that both rises and falls is
/// penalised, and more so when its tiles are large.
fn rate(line: [u8; 4]) -> i32 {
    let tiles: Vec<u8> = line.into_iter().filter(|&exponent| exponent > 0).collect();
    let pairs = tiles.windows(2).filter(|pair| pair[0] == pair[1]).count() as i32;
    let weights = line.map(|exponent| i32::from(exponent).pow(3));
    let climb = |sign: i32| weights.windows(2).map(|pair| (sign * (pair[1] - pair[0])).max(0)).sum::<i32>();
    FREE_CELL * (4 - tiles.len() as i32) + PAIR * pairs
        - climb(1).min(climb(-1))
        - weights.iter().sum::<i32>() / 4
}

impl SteadyPlayer {
    #[inline]
    fn rate(&self, grid: Grid) -> i32 {
        let rows = |bits: u64| [0, 16, 32, 48].map(|shift| self.0[usize::from((bits >> shift) as u16)]);
        rows(grid.0).into_iter().chain(rows(grid.transposed().0)).sum()
    }

    /// Makes the steady player's move. Below 512 the player uses rules of thumb, and from 512 it also
    /// looks one move ahead. From 2048 it takes the move that the network or the endgame table values
    /// most, without searching. At every stage it avoids a needless risk of getting stuck.
    pub fn make_move(&self, solver: &Solver, grid: Grid, goal: Goal) -> Standing {
        let slides = solver.slides.all(grid);
        let skill = Skill::at(grid.two_largest().0);
        let ratings = match skill {
            Skill::Beginner => slides.map(|(after, _)| self.rate(after) as f32),
            Skill::Careful => slides
                .map(|(after, _)| if after == grid { 0.0 } else { self.look_ahead(&solver.slides, after) }),
            Skill::Expert => solver.static_values(grid, slides),
        };
        let open = slides.into_iter().zip(ratings).filter(|&((after, _), _)| after != grid);
        let Some((liked, _)) = open.clone().max_by(|a, b| a.1.total_cmp(&b.1)) else { return Standing::Lost };
        let lasts =
            |(after, _)| chance_to_last(&solver.slides, after, if skill == Skill::Beginner { 1 } else { 3 });
        let own = lasts(liked);
        let safer =
            open.filter(|&(slide, _)| own < 1.0 - NEEDLESS_RISK && lasts(slide) > own + NEEDLESS_RISK);
        Standing::after(
            grid,
            safer.max_by(|a, b| a.1.total_cmp(&b.1)).map_or(liked, |(slide, _)| slide),
            goal,
        )
    }

    /// Returns the rating of the best next move, averaged over every cell where a 2 can land. New 4s
    /// are ignored.
    fn look_ahead(&self, slides: &Slides, after: Grid) -> f32 {
        let best = |grid: Grid| {
            let open = slides.all(grid).into_iter().filter(|&(next, _)| next != grid);
            open.map(|(next, _)| self.rate(next)).max().unwrap_or(JAMMED)
        };
        let total: i32 = after.free_cells().map(|two| best(Grid(after.0 | two))).sum();
        total as f32 / after.empty_bits().count_ones() as f32
    }
}
