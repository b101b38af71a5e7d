//! Exact chances over every new tile, by plain enumeration. A chance is in percent.

use std::collections::HashMap;

use engine::{Board, Cell, Slide, Spawn, Tile};

pub fn value(board: Board, cell: Cell) -> u32 {
    board[cell].map_or(0, Tile::value)
}

pub fn slides(board: Board) -> impl Iterator<Item = Slide> {
    board.open_directions().filter_map(move |way| board.slide(way))
}

pub fn merges(slide: &Slide, tile: u32) -> bool {
    slide.merges().any(|(_, made)| made.value() == 2 * tile)
}

/// Returns the mean of a figure over the boards that the new tile can leave.
fn mean(after: Board, mut figure: impl FnMut(Board) -> f64) -> f64 {
    let spawns = after.empty_cells().flat_map(|cell| {
        [(Tile::TWO, 0.9), (Tile::FOUR, 0.1)].map(|(tile, share)| (Spawn { cell, tile }, share))
    });
    let sum: f64 = spawns.filter_map(|(spawn, share)| Some(share * figure(after.with(spawn)?))).sum();
    sum / after.empty_cells().count() as f64
}

pub fn that(after: Board, holds: impl Fn(Board) -> bool) -> f64 {
    mean(after, |board| 100.0 * f64::from(holds(board)))
}

/// The best mean that some more moves can reach. `worth` rates a slide with that many moves left after it, or
/// returns `None` to look further.
struct Search<F> {
    worth: F,
    /// No slide is worth more.
    most: f64,
    known: HashMap<(Board, u32), f64>,
}

impl<F: Fn(&Slide, u32) -> Option<f64>> Search<F> {
    fn run(after: Board, moves: u32, most: f64, worth: F) -> f64 {
        Self { worth, most, known: HashMap::new() }.after(after, moves)
    }

    fn after(&mut self, after: Board, moves: u32) -> f64 {
        if let Some(&known) = self.known.get(&(after, moves)) {
            return known;
        }
        let found = mean(after, |board| {
            let mut best = 0.0_f64;
            for slide in slides(board) {
                if best < self.most {
                    best = best.max(
                        (self.worth)(&slide, moves - 1).unwrap_or_else(|| self.after(slide.board, moves - 1)),
                    );
                }
            }
            best
        });
        self.known.insert((after, moves), found);
        found
    }
}

pub fn of_a_jam(after: Board, moves: u32) -> f64 {
    // Each move fills one cell at most.
    let is_safe =
        |slide: &Slide, left: u32| (slide.board.empty_cells().count() > left as usize).then_some(100.0);
    100.0 - Search::run(after, moves, 100.0 - 1e-9, is_safe)
}

pub fn of_a_merge(after: Board, tile: u32, moves: u32) -> f64 {
    let worth =
        |slide: &Slide, left: u32| if merges(slide, tile) { Some(100.0) } else { (left == 0).then_some(0.0) };
    Search::run(after, moves, 100.0 - 1e-9, worth)
}

/// Returns the mean number of free cells.
pub fn room(after: Board, moves: u32) -> f64 {
    Search::run(after, moves, f64::MAX, |slide, left| {
        (left == 0).then(|| slide.board.empty_cells().count() as f64)
    })
}

/// Returns whether there is a move, and each takes the tile out of its corner.
pub fn is_forced_out(board: Board, tile: u32) -> bool {
    let corners = Vec::from_iter(Cell::all().filter(|&cell| cell.is_corner() && value(board, cell) >= tile));
    let leaves = |&corner: &Cell| slides(board).all(|slide| value(slide.board, corner) < tile);
    !board.is_stuck() && corners.iter().any(leaves)
}
