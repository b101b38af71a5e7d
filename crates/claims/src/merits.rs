//! What a move can be praised for, or faulted for lacking.

use engine::{Board, Cell, Direction, Path, Slide};

use crate::chances::{self, merges, slides, value};
use crate::sentence::Sentence;

/// The first pattern that a sentence matches gives its kind.
pub const KINDS: [(&str, &str); 19] = [
    ("merges in the corner", r"merges? two \d+s (into a \d+ )?in the corner"),
    ("keeps the corner", r"keeps? your \d+ in its corner|pulls your \d+ out of its corner"),
    ("reaches a corner", r"brings? your \d+ into a corner"),
    ("clears a way", r"clears? a way to the corner"),
    ("keeps to an edge", r"in the middle of the board|on an edge"),
    ("keeps the row", r"keeps? your \d+ in the \w+ (row|column)|pulls your \d+ out of the \w+ (row|column)"),
    ("locks the row", r"(row|column) .*holds your \d+ in place"),
    ("frees a tile", r"breaks? the wall|walled in by"),
    ("traps no tile", r"walls in your"),
    ("merges beside", r"into a tile next to your"),
    ("merges", r"merges? two \d+s\.$"),
    ("merges pairs", r"merges? \d+ pairs at once"),
    ("lines up", r"two \d+s (are )?next to each other|a second \d+ next to the first"),
    ("joins a pair", r"brings? together two|bring two \d+s together"),
    ("joins", r"brings? your \d+ and your \d+ together"),
    ("lies beside", r"your \d+ (is next to|next to|apart from) your \d+"),
    ("moves small tiles", r"every tile larger than"),
    ("gathers", r"slides? your tiles toward"),
    ("makes", r"to make \d+\.$"),
];

fn are_neighbours(one: Cell, other: Cell) -> bool {
    one.row().abs_diff(other.row()) + one.column().abs_diff(other.column()) == 1
}

fn cells(board: Board, tile: u32) -> impl Iterator<Item = Cell> {
    Cell::all().filter(move |&cell| value(board, cell) == tile)
}

fn lie_together(board: Board, tile: u32, other: u32) -> bool {
    cells(board, tile).any(|one| cells(board, other).any(|two| are_neighbours(one, two)))
}

fn is_walled(board: Board, cell: Cell) -> bool {
    Cell::all()
        .filter(|&wall| are_neighbours(cell, wall))
        .all(|wall| value(board, wall) >= 16.max(4 * value(board, cell)))
}

/// Returns whether `slide` has the merit that a sentence sees in `better`.
pub fn has(kind: &str, sentence: Sentence, slide: &Slide, better: &Slide) -> bool {
    let (before, after, tile, other) = (slide.before, slide.board, sentence.number(0), sentence.number(1));
    let paths = |tile: u32| slide.paths().filter(move |path| path.tile.value() == tile);
    let corners = || Cell::all().filter(|cell| cell.is_corner());
    let is_cornered = |board: Board| corners().any(|cell| value(board, cell) >= tile);
    let made = || slide.merges().filter(|(_, made)| made.value() == 2 * tile).map(|(cell, _)| cell);
    let joins = |other: u32| {
        let meet = |one: Path, two: Path| {
            !one.merged
                && !two.merged
                && !are_neighbours(one.from, two.from)
                && are_neighbours(one.to, two.to)
        };
        paths(tile).any(|one| paths(other).any(|two| meet(one, two)))
    };
    // Of several equal tiles, the sentence means one that the better move leaves free.
    let is_free = |slide: &Slide, from: Cell| {
        slide.path_from(from).is_some_and(|path| !is_walled(slide.board, path.to))
    };
    let free_by_better = |was_walled: bool| {
        cells(before, tile)
            .filter(move |&cell| is_walled(before, cell) == was_walled && is_free(better, cell))
    };
    let line = sentence.line();
    match kind {
        "merges in the corner" => made().any(Cell::is_corner),
        "keeps the corner" => corners().any(|cell| value(before, cell) == tile && value(after, cell) >= tile),
        "reaches a corner" => is_cornered(after),
        "clears a way" => {
            let chance = |after: Board, corner: Cell| {
                chances::that(after, |next| slides(next).any(|slide| value(slide.board, corner) >= tile))
            };
            let cleared = Vec::from_iter(corners().filter(|&corner| chance(better.board, corner) > 50.0));
            !cleared.is_empty()
                && (is_cornered(after) || cleared.iter().all(|&corner| chance(after, corner) > 50.0))
        }
        "keeps to an edge" => paths(tile).any(|path| path.to.row() % 3 == 0 || path.to.column() % 3 == 0),
        "keeps the row" => {
            let in_line = Vec::from_iter(paths(tile).filter(|path| line.contains(&path.from)));
            !in_line.is_empty() && in_line.iter().all(|path| line.contains(&path.to))
        }
        "locks the row" => {
            let tiles = Vec::from_iter(line.iter().map(|&cell| value(after, cell)));
            !tiles.contains(&0)
                && tiles.windows(2).all(|pair| pair[0] != pair[1])
                && [tiles.first(), tiles.last()].contains(&Some(&tile))
        }
        "frees a tile" => {
            free_by_better(true).count() > 0 && free_by_better(true).all(|cell| is_free(slide, cell))
        }
        "traps no tile" => free_by_better(false).all(|cell| is_free(slide, cell)),
        "merges beside" => made().any(|cell| cells(after, other).any(|near| are_neighbours(cell, near))),
        "merges" => merges(slide, tile),
        "merges pairs" => slide.merges().count() >= tile as usize,
        "lines up" => lie_together(after, tile, tile),
        "joins a pair" => joins(tile),
        "joins" => joins(other),
        "lies beside" => lie_together(after, tile, other),
        "moves small tiles" => slide.paths().all(|path| path.tile.value() <= tile || path.from == path.to),
        "gathers" => cells(before, tile).all(|cell| match slide.direction {
            Direction::Up => cell.row() == 0,
            Direction::Down => cell.row() == 3,
            Direction::Left => cell.column() == 0,
            Direction::Right => cell.column() == 3,
        }),
        "makes" => merges(slide, tile / 2),
        _ => false,
    }
}
