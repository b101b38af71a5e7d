//! Describes a board and its moves. Every page says these.

use engine::{Board, Cell, Direction, SIDE, Tally, Tile, Turn};

use super::{list, sentences, t};
use crate::input::keys::Reading;
use crate::model::Snapshot;

/// Returns a cell's number, or the word for an empty cell.
pub fn contents(tile: Option<Tile>) -> String {
    tile.map_or_else(|| t!(empty_cell), |tile| tile.to_string())
}

/// `Merged 4, 8. New 2 at row 3, column 1.`
pub fn turn(turn: &Turn) -> String {
    let merges = list(turn.slide.merges().map(|(_, tile)| tile.to_string()));
    let merged = if merges.is_empty() { merges } else { t!(merged, tiles = merges) };
    let (tile, cell) = (turn.spawn.tile.to_string(), turn.spawn.cell);
    sentences([merged, t!(new_tile, tile = tile, row = cell.row() + 1, column = cell.column() + 1)])
}

/// `12 points in 5 moves.`
pub fn result(tally: Tally) -> String {
    t!(result, score = tally.score, moves = tally.moves)
}

/// `Blocked up. Open: down, left.`
pub fn blocked(direction: Direction, board: Board) -> String {
    sentences([t!(blocked_move, direction = direction.name()), open_directions(board)])
}

/// Returns the tiles of an opening board, or the score of a fuller one.
pub fn summary(Snapshot { board, tally, .. }: Snapshot) -> String {
    if board.tiles().count() > engine::OPENING_TILES {
        return t!(score_is, score = tally.score);
    }
    placed(board.tiles())
}

/// `2 at row 1, column 3, 4 at row 2, column 1.`
pub fn placed(tiles: impl Iterator<Item = (Cell, Tile)>) -> String {
    let one = |(cell, tile): (Cell, Tile)| {
        t!(tile_at, tile = tile.to_string(), row = cell.row() + 1, column = cell.column() + 1)
    };
    t!(opening_tiles, tiles = list(tiles.map(one)))
}

/// Returns every row in turn.
pub fn whole(board: Board) -> String {
    sentences((0..SIDE).map(|number| row(board, number)))
}

pub fn reading(reading: Reading, Snapshot { board, tally, .. }: Snapshot) -> String {
    match reading {
        Reading::Row(number) => row(board, number),
        Reading::Column(number) => {
            t!(read_column, column = number + 1, cells = cells(board, |cell| cell.column() == number))
        }
        Reading::Board => whole(board),
        Reading::Score if board.is_stuck() => result(tally),
        Reading::Score => sentences([result(tally), open_directions(board)]),
    }
}

fn open_directions(board: Board) -> String {
    let names = board.open_directions().map(|direction| t!(direction, direction = direction.name()));
    t!(open_directions, directions = list(names))
}

fn row(board: Board, number: usize) -> String {
    t!(read_row, row = number + 1, cells = cells(board, |cell| cell.row() == number))
}

fn cells(board: Board, is_wanted: impl Fn(&Cell) -> bool) -> String {
    list(Cell::all().filter(is_wanted).map(|cell| contents(board[cell])))
}
