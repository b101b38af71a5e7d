//! A simulated corner player that has one bad habit, and otherwise plays as the coach does with a
//! one-move search. The habits are defined here without the coach's own code for detecting them, so
//! that they are an independent check.

use coach::Coach;
use coach::judge::best_move;
use coach::review::Habit;
use engine::{Board, Direction, Generator};
use solver::grid::{Grid, Slides};
use solver::search::Effort;

use super::any;

const GLANCE: Effort = Effort::Plies(1);

fn free(grid: Grid) -> u32 {
    grid.empty_bits().count_ones()
}

fn largest(grid: Grid) -> u8 {
    (0..16).map(|cell| grid.exponent(cell)).max().unwrap_or(0)
}

/// Whether the largest tile is in cell 0. [`choose`] turns each board so that the player's corner is
/// cell 0 and the corner's row is the top row.
fn is_cornered(grid: Grid) -> bool {
    grid.exponent(0) == largest(grid)
}

fn top_row(grid: Grid) -> [u8; 4] {
    [0, 1, 2, 3].map(|cell| grid.exponent(cell))
}

/// Counts the tiles whose neighbours are all much larger.
fn buried(grid: Grid) -> usize {
    let touch = |one: usize, other: usize| (one / 4).abs_diff(other / 4) + (one % 4).abs_diff(other % 4) == 1;
    let is_buried = |&cell: &usize| {
        let wall = (grid.exponent(cell) + 2).max(4);
        grid.exponent(cell) > 0 && (0..16).all(|other| !touch(cell, other) || grid.exponent(other) >= wall)
    };
    (0..16).filter(is_buried).count()
}

/// Returns the chance that the new tile leaves no open move that satisfies `is_fine`.
fn chance_of_no(slides: &Slides, after: Grid, is_fine: impl Fn(Grid) -> bool) -> f32 {
    let stuck = |grid: Grid| !slides.all(grid).into_iter().any(|(next, _)| next != grid && is_fine(next));
    after.arrivals().filter(|&(grid, _)| stuck(grid)).map(|(_, chance)| chance).sum()
}

/// Whether moving from `before` to `after` shows the habit, given that the player's usual move leads
/// to `plan`.
fn shows(habit: Habit, slides: &Slides, before: Grid, plan: Grid, after: Grid) -> bool {
    let large_in_row = |grid: Grid| {
        top_row(grid).into_iter().filter(|&exponent| exponent >= 4).map(|exponent| 1 << exponent).sum::<u32>()
    };
    let tidy = is_cornered(after) && large_in_row(after) >= large_in_row(before);
    let (jam, forced) =
        (|grid| chance_of_no(slides, grid, |_| true), |grid| chance_of_no(slides, grid, is_cornered));
    let jam_soon = |grid| chance_of_no(slides, grid, |next| jam(next) == 0.0);
    let locked = |grid: Grid| {
        top_row(grid)[3] > 0 && top_row(grid).windows(2).all(|pair| pair[0] != pair[1] && pair[0] > 0)
    };
    match habit {
        Habit::LeavesCorner => is_cornered(plan) && !is_cornered(after) && largest(plan) >= 6,
        Habit::BreaksRow => is_cornered(after) && !tidy,
        Habit::LeavesRowOpen => {
            tidy && jam(after) <= jam(plan)
                && (forced(after) > forced(plan) || (locked(plan) && !locked(after)))
        }
        Habit::TrapsTiles => tidy && buried(after) > buried(plan),
        Habit::SkipsMerges => tidy && free(after) < free(plan),
        Habit::TakesRisks => tidy && jam_soon(after) > jam_soon(plan),
        _ => false,
    }
}

/// Returns the percentage of opportunities on which the player shows the habit.
const fn weakness(habit: Habit) -> u32 {
    match habit {
        Habit::LeavesCorner => 8,
        Habit::BreaksRow => 30,
        Habit::SkipsMerges => 70,
        _ => 100,
    }
}

/// Returns the player's usual move, or sometimes the best of the moves that show the habit.
pub fn choose(
    habit: Habit,
    coach: &mut Coach,
    slides: &Slides,
    board: Board,
    dice: &mut Generator,
) -> Option<Direction> {
    let grid = Grid::fitted(board);
    let turn = (0..8).max_by_key(|&turn| top_row(grid.symmetries()[turn]))?;
    let (before, afters) =
        (grid.symmetries()[turn], slides.all(grid).map(|(after, _)| after.symmetries()[turn]));
    let after = |direction: Direction| afters[direction as usize];
    let mut open = Vec::from_iter(board.open_directions());
    if habit == Habit::NoCorner {
        // This player only maximises the number of empty cells.
        let roomiest = open.iter().map(|&direction| free(after(direction))).max()?;
        open.retain(|&direction| free(after(direction)) == roomiest);
        return any(&open, dice);
    }
    let (plan, values) = (best_move(coach, board, GLANCE)?, coach.solver.values(board, GLANCE));
    let lapses =
        values.open().filter(|&(direction, _)| shows(habit, slides, before, after(plan), after(direction)));
    let lapse = lapses.max_by(|a, b| a.1.total_cmp(&b.1)).filter(|_| dice.below(100) < weakness(habit));
    Some(lapse.map_or(plan, |(direction, _)| direction))
}
