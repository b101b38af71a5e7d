//! A board and its moves, in words. Both pages say these.

use engine::{Board, Cell, SIDE, Tally, Tile, Turn};

use super::numbers::{counted, grouped};
use crate::model::keys::Reading;
use crate::model::snapshot::Snapshot;

/// A cell as the table and the reading keys give it.
pub fn contents(tile: Option<Tile>) -> String {
    tile.map_or_else(|| "empty".into(), |tile| tile.to_string())
}

/// `Merged 4, 8. New 2 at row 3, column 1.`
pub fn turn(turn: &Turn) -> String {
    let merges = listed(&mut turn.slide.merges().map(|(_, tile)| tile.to_string()));
    let merged = if merges.is_empty() { merges } else { format!("Merged {merges}. ") };
    format!("{merged}New {} at {}.", turn.spawn.tile, place(turn.spawn.cell))
}

/// `12 points in 5 moves.`
pub fn result(tally: Tally) -> String {
    format!("{} in {}.", counted(tally.score, "point"), counted(tally.moves, "move"))
}

pub fn open_ways(board: Board) -> String {
    format!("Open: {}.", listed(&mut board.open_directions().map(|direction| direction.name().into())))
}

/// The whole of a nearly empty board, or the score of a fuller one.
pub fn summary(Snapshot { board, tally, .. }: Snapshot) -> String {
    if board.tiles().count() > engine::OPENING_TILES {
        return format!("Score {}.", grouped(tally.score));
    }
    listed(&mut board.tiles().map(|(cell, tile)| format!("{tile} at {}", place(cell)))) + "."
}

/// Every row in turn.
pub fn whole(board: Board) -> String {
    (1..SIDE)
        .fold(line(board, "Row", 0, Cell::row), |all, row| all + " " + &line(board, "Row", row, Cell::row))
}

pub fn reading(reading: Reading, Snapshot { board, tally, .. }: Snapshot) -> String {
    match reading {
        Reading::Row(row) => line(board, "Row", row, Cell::row),
        Reading::Column(column) => line(board, "Column", column, Cell::column),
        Reading::Board => whole(board),
        Reading::Score if board.is_stuck() => result(tally),
        Reading::Score => format!("{} {}", result(tally), open_ways(board)),
    }
}

fn line(board: Board, name: &str, number: usize, line_of: fn(Cell) -> usize) -> String {
    let cells = Cell::all().filter(|&cell| line_of(cell) == number);
    format!("{name} {}: {}.", number + 1, listed(&mut cells.map(|cell| contents(board[cell]))))
}

fn place(cell: Cell) -> String {
    format!("row {}, column {}", cell.row() + 1, cell.column() + 1)
}

fn listed(items: &mut dyn Iterator<Item = String>) -> String {
    items.reduce(|list, item| list + ", " + &item).unwrap_or_default()
}
