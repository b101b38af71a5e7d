//! What a screen reader says: one short sentence or two for each action, and the board on request.

use engine::{Board, Cell, Outcome, SIDE, Status, Tile, Turn};

use crate::input::keys::Reading;
use crate::scene::Scene;
use crate::visit::News;
use crate::words::{counted, grouped, listed, place};

/// A cell as the table and the reading keys give it.
pub fn contents(tile: Option<Tile>) -> String {
    tile.map_or_else(|| "empty".into(), |tile| tile.to_string())
}

pub fn turn(turn: &Turn) -> String {
    let merges = listed(&mut turn.slide.merges().map(|(_, tile)| tile.to_string()));
    let merged = if merges.is_empty() { merges } else { format!("Merged {merges}. ") };
    format!("{merged}New {} at {}.", turn.spawn.tile, place(turn.spawn.cell))
}

/// `12 points in 5 moves.`
pub fn result(scene: &Scene) -> String {
    format!("{} in {}.", counted(scene.tally.score, "point"), counted(scene.tally.moves, "move"))
}

fn open_ways(board: Board) -> String {
    format!("Open: {}.", listed(&mut board.open_directions().map(|direction| direction.name().into())))
}

/// The whole of a nearly empty board, or the score of a fuller one.
fn summary(scene: &Scene) -> String {
    if scene.board.tiles().count() > engine::OPENING_TILES {
        return format!("Score {}.", grouped(scene.tally.score));
    }
    listed(&mut scene.board.tiles().map(|(cell, tile)| format!("{tile} at {}", place(cell)))) + "."
}

pub fn news(news: News, scene: &Scene) -> Option<String> {
    let lead = |words: &str| format!("{words}. {}", summary(scene));
    let happened = match news {
        News::Played(Outcome::Moved(moved)) => turn(&moved),
        News::Played(Outcome::Blocked(direction)) => {
            format!("Blocked {}. {}", direction.name(), open_ways(scene.board))
        }
        News::Played(Outcome::Refused) => "No move.".into(),
        News::Played(Outcome::Continued) => "Continuing.".into(),
        News::Played(Outcome::Undone) => format!("Undone. Score {}.", grouped(scene.tally.score)),
        News::Played(Outcome::NothingToUndo) => "Nothing to undo.".into(),
        News::Played(Outcome::Restarted) => lead("Restarted"),
        News::Played(Outcome::Began) => lead("New game"),
        News::Opened => lead("Run opened"),
        News::BroughtBack => lead("Brought back"),
        News::Nothing => return None,
    };
    Some(match scene.status {
        Status::Playing => happened,
        Status::Paused => format!("{happened} You win with {}! Paused until you continue.", Tile::GOAL),
        Status::Over => format!("{happened} Game over. {}", result(scene)),
    })
}

pub fn reading(reading: Reading, scene: &Scene) -> String {
    let line = |name: &str, number: usize, line_of: fn(Cell) -> usize| {
        let cells = Cell::all().filter(|&cell| line_of(cell) == number);
        format!("{name} {}: {}.", number + 1, listed(&mut cells.map(|cell| contents(scene.board[cell]))))
    };
    match reading {
        Reading::Row(row) => line("Row", row, Cell::row),
        Reading::Column(column) => line("Column", column, Cell::column),
        Reading::Board => {
            (1..SIDE).fold(line("Row", 0, Cell::row), |all, row| all + " " + &line("Row", row, Cell::row))
        }
        Reading::Score if scene.board.is_stuck() => result(scene),
        Reading::Score => format!("{} {}", result(scene), open_ways(scene.board)),
    }
}
