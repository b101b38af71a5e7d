use engine::Board;

use super::messages::{Edit, SetUpMsg};
use super::scene;
use super::state::{Editor, Flaw};
use crate::model::replay::{Effect, ModeMsg, Opening, ReplayState};
use crate::text;

impl ModeMsg for SetUpMsg {
    fn update(&self, state: &mut ReplayState, effects: &mut Vec<Effect>) {
        match *self {
            Self::Start => start(state, effects),
            Self::Edit(edit) => apply(state, edit),
        }
    }
}

pub fn open(state: &mut ReplayState, opening: Opening, effects: &mut Vec<Effect>) {
    if let Opening::Bookmark(bookmark) = opening
        && let ["setup", code, ref rest @ ..] = bookmark.split(' ').collect::<Vec<_>>()[..]
        && let Ok(board) = Board::from_code(code)
    {
        let mut editor = Editor::new(board);
        editor.awaits_tile = rest == ["awaiting"];
        state.enter(editor, effects);
    }
}

fn start(state: &mut ReplayState, effects: &mut Vec<Effect>) {
    if state.mode::<Editor>().is_some() {
        return;
    }
    let board = state.open_mode().board_to_set_up().unwrap_or(state.scene.snapshot.board);
    // The editor goes on from where it was left, so that Undo brings back a board that was closed by a slip.
    let mut editor = state.closed::<Editor>().cloned().unwrap_or_else(|| Editor::new(board));
    if board.largest().is_some() {
        editor.apply(Edit::Replace(board));
    }
    state.enter(editor, effects);
}

fn apply(state: &mut ReplayState, edit: Edit) {
    let Some((editor, session)) = state.mode_mut::<Editor>() else { return };
    editor.apply(edit);
    match (edit, editor.flaw()) {
        (Edit::Undo, _) => session.say(text::board::whole(editor.board)),
        (Edit::Slide(_), _) | (_, Some(Flaw::Unplayable(_))) => state.announce_scene(),
        // The coach's advice at every key would drown out the cell.
        _ => session.say(scene::chosen_cell(editor)),
    }
}
