//! Set up: the player places the tiles, or follows a game that is being played elsewhere.

pub mod state;
pub mod view;

use engine::{Board, Cell, Cells, Game, Position, PositionError, Seed, Start, Tile};
use saved::Run;

use self::state::{Edit, Editor, Flaw};
use crate::input::keys::{Key, KeyPress};
use crate::model::Snapshot;
use crate::review::model::analyses::AnalysisRequest;
use crate::review::model::effect::Effect;
use crate::review::model::scene::Scene;
use crate::review::model::session::Session;
use crate::review::model::state::{Mode, ModeInput, Opening, ReviewState};
use crate::review::modes::comments;
use crate::text::{self, sentences, t};

#[derive(Clone, Copy, Debug)]
pub enum SetUpMsg {
    /// Starts from the board on show.
    Start,
    Edit(Edit),
}

/// The arrows, which have no symbol, move the cursor. W, A, S and D still push the tiles.
fn key_meaning(press: KeyPress) -> Option<Edit> {
    match (press.key, press.symbol) {
        (Key::Move(direction), None) => Some(Edit::MoveCursor(direction)),
        (_, Some(digit @ '0'..='9')) => Some(Edit::Type(digit)),
        (Key::Erase, _) => Some(Edit::Put(None)),
        (Key::Faster | Key::Space | Key::Enter, _) => Some(Edit::Double),
        (Key::Slower, _) => Some(Edit::Halve),
        (Key::Undo, _) => Some(Edit::Undo),
        _ => None,
    }
}

pub fn meaning(input: ModeInput) -> Option<SetUpMsg> {
    match input {
        ModeInput::Key(press) => key_meaning(press).map(SetUpMsg::Edit),
        ModeInput::Move(direction) => Some(SetUpMsg::Edit(Edit::Slide(direction))),
        _ => None,
    }
}

pub fn update(state: &mut ReviewState, msg: SetUpMsg, effects: &mut Vec<Effect>) {
    match msg {
        SetUpMsg::Start => start(state, effects),
        SetUpMsg::Edit(edit) => apply(state, edit),
    }
}

pub fn open(state: &mut ReviewState, opening: Opening, effects: &mut Vec<Effect>) {
    if let Opening::Bookmark(bookmark) = opening
        && let ["setup", code, ref rest @ ..] = bookmark.split(' ').collect::<Vec<_>>()[..]
        && let Ok(board) = Board::from_code(code)
    {
        let mut editor = Editor::new(board);
        editor.awaits_tile = rest == ["awaiting"];
        state.enter(Mode::SetUp(editor), effects);
    }
}

fn start(state: &mut ReviewState, effects: &mut Vec<Effect>) {
    if state.mode.editor().is_some() {
        return;
    }
    let board = state.mode.drill().map_or(state.scene.snapshot.board, |drill| drill.position.board());
    // The editor goes on from where it was left, so that Undo brings back a board that was closed by a slip.
    let mut editor = state.left_editor.clone().unwrap_or_else(|| Editor::new(board));
    if board.largest().is_some() {
        editor.apply(Edit::Replace(board));
    }
    state.enter(Mode::SetUp(editor), effects);
}

fn apply(state: &mut ReviewState, edit: Edit) {
    let ReviewState { mode: Mode::SetUp(editor), session, .. } = state else { return };
    editor.apply(edit);
    match (edit, editor.flaw()) {
        (Edit::Undo, _) => session.say(text::board::whole(editor.board)),
        (Edit::Slide(_), _) | (_, Some(Flaw::Unplayable(_))) => state.session.announce_scene(),
        // The coach's advice at every key would drown out the cell.
        _ => session.say(chosen_cell(editor)),
    }
}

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

pub fn questions(editor: &Editor) -> Vec<AnalysisRequest> {
    if editor.awaits_tile || matches!(editor.flaw(), Some(Flaw::Unplayable(_))) {
        Vec::new()
    } else {
        vec![(editor.board, None)]
    }
}

pub fn run_to_play(editor: &Editor, seed: Seed) -> Option<Run> {
    Some(Game::new(Start::at(Position::try_from(editor.board).ok()?, seed)).into())
}

pub fn bookmark(editor: &Editor) -> String {
    format!("setup {}{}", editor.board.code(), if editor.awaits_tile { " awaiting" } else { "" })
}
