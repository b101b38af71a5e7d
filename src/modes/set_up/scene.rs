use engine::{Board, Cell, Cells, PositionError, Tile};

use super::state::{Editor, Flaw};
use crate::model::replay::{Scene, Session};
use crate::model::snapshot::Snapshot;
use crate::modes::comments;
use crate::text::{self, sentences, t};

pub fn scene(editor: &Editor, session: &Session) -> Scene {
    let scene = Scene::of(Snapshot { board: editor.board, ..Snapshot::default() });
    match editor.flaw() {
        _ if editor.awaits_tile => scene.saying(t!(awaiting_tile_heading), t!(awaiting_tile)),
        Some(Flaw::Unplayable(PositionError::NoTile)) => {
            scene.saying(t!(empty_board_heading), t!(empty_board))
        }
        Some(Flaw::Unplayable(_)) => {
            scene.saying(t!(impossible_board_heading), t!(impossible_board, tile = Tile::LARGEST.to_string()))
        }
        flaw => {
            // A ring on the board would be taken for the cursor.
            let mut scene = Scene { marked: Cells::default(), ..comments::advice(scene, session, None) };
            if let Some((comment, flaw)) = scene.comment.as_mut().zip(flaw) {
                let note = if flaw == Flaw::LoneTile { t!(lone_tile) } else { t!(no_new_tile) };
                comment.words = sentences([comment.words.clone(), note]);
            }
            scene
        }
    }
}

/// `Row 1, column 2: 8`
pub fn cell(board: Board, cell: Cell) -> String {
    t!(cell, row = cell.row() + 1, column = cell.column() + 1, tile = text::board::contents(board[cell]))
}

pub fn chosen_cell(editor: &Editor) -> String {
    t!(said_heading, heading = cell(editor.board, editor.cursor))
}
