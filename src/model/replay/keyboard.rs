//! What a key does on the replay page.

use engine::Direction::{Down, Left, Right, Up};

use super::editor::Edit;
use super::messages::Msg;
use super::state::{Mode, ReplayState};
use crate::model::keys::{Key, KeyPress};

impl ReplayState {
    /// Whether the browser must do nothing of its own with a key, such as scroll.
    pub fn takes(&self, press: KeyPress, symbol: Option<char>) -> bool {
        let is_own = matches!(press.key, Key::Read(_) | Key::Space);
        (press.on_board && is_own) || meaning(&self.mode, press, symbol).is_some()
    }
}

/// W, A, S and D always push the tiles. The arrows, which have no symbol, do so only where there
/// is no game to step through and no cursor to move.
pub fn meaning(mode: &Mode, press: KeyPress, symbol: Option<char>) -> Option<Msg> {
    let symbol = symbol.map(|symbol| symbol.to_ascii_lowercase());
    let is_replay = mode.kind().is_replay();
    Some(match (mode, press.key, symbol) {
        (Mode::Game, Key::Escape, _) => return None,
        (_, Key::Escape, _) => Msg::Leave,
        _ if !press.on_board => return None,

        (Mode::Editor(_), Key::Move(direction), None) => Msg::Edit(Edit::MoveCursor(direction)),
        (Mode::Editor(_), _, Some(digit @ '0'..='9')) => Msg::Edit(Edit::Type(digit)),
        (Mode::Editor(_), Key::Erase, _) => Msg::Edit(Edit::Put(None)),
        (Mode::Editor(_), Key::Faster | Key::Space | Key::Enter, _) => Msg::Edit(Edit::Double),
        (Mode::Editor(_), Key::Slower, _) => Msg::Edit(Edit::Halve),

        (_, Key::Move(Left | Down), None) if is_replay => Msg::Step(-1),
        (_, Key::Move(Right | Up), None) if is_replay => Msg::Step(1),
        (_, Key::PageDown, _) if is_replay => Msg::Step(-10),
        (_, Key::PageUp, _) if is_replay => Msg::Step(10),
        (_, Key::Home, _) if is_replay => Msg::Jump(0),
        (_, Key::End, _) if is_replay => Msg::Jump(usize::MAX),
        (_, _, Some('n')) if is_replay => Msg::NextMistake,
        (_, _, Some('p')) if is_replay => Msg::PreviousMistake,
        (_, Key::Move(direction), _) => Msg::Move(direction),
        (_, Key::Undo, _) => Msg::Undo,

        _ if press.held => return None,
        (_, Key::Space, _) if is_replay => Msg::TogglePlayback,
        (Mode::Practice(_), Key::Hint, _) => Msg::ShowAnswer,
        (Mode::Practice(_), _, Some('n')) => Msg::NextPuzzle,
        (Mode::Practice(practice), Key::Space | Key::Enter, _) if practice.revealed => Msg::NextPuzzle,
        (Mode::Drill(_), Key::Restart, _) => Msg::TryAgain,
        (Mode::Drill(_), Key::Hint, _) => Msg::ToggleDrillCoach,
        (Mode::Drill(drill), Key::Space | Key::Enter, _) if drill.ending.is_some() => Msg::TryAgain,
        (_, Key::Hint, _) => Msg::SayComment,
        _ => return None,
    })
}
