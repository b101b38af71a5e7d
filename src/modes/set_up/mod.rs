//! Set up: the player places the tiles, or follows a game that is being played elsewhere.

mod keys;
pub mod messages;
mod scene;
mod state;
mod update;
mod view;

use engine::{Game, Position, Seed, Start};
use saved::Run;

use self::messages::Edit;
pub use self::messages::SetUpMsg;
use self::state::{Editor, Flaw};
use super::entry::Entry;
use crate::model::replay::{Mode, ModeInput, ModeMsg, Scene, Session, Subject};
use crate::text::t;

pub const ENTRY: Entry = Entry {
    name: "set-up",
    title: || t!(set_up),
    keys: || t!(set_up_keys),
    view: view::view,
    open: Some(update::open),
};

impl Mode for Editor {
    fn name(&self) -> &'static str {
        ENTRY.name
    }

    fn scene(&self, session: &Session) -> Scene {
        scene::scene(self, session)
    }

    fn meaning(&self, input: ModeInput) -> Option<Box<dyn ModeMsg>> {
        Some(Box::new(SetUpMsg::Edit(match input {
            ModeInput::Key(press) => keys::meaning(press)?,
            ModeInput::Move(direction) => Edit::Slide(direction),
            ModeInput::Board(board) => Edit::Replace(board),
            _ => return None,
        })))
    }

    fn whereabouts(&self, _: &Session) -> String {
        scene::chosen_cell(self)
    }

    fn questions(&self, _: &Session) -> Vec<Subject> {
        if self.awaits_tile || matches!(self.flaw(), Some(Flaw::Unplayable(_))) {
            Vec::new()
        } else {
            vec![(self.board, None)]
        }
    }

    fn run_to_play(&self, _: &Session, seed: Seed) -> Option<Run> {
        Some(Game::new(Start::at(Position::try_from(self.board).ok()?, seed)).into())
    }

    fn bookmark(&self) -> Option<String> {
        Some(format!("setup {}{}", self.board.code(), if self.awaits_tile { " awaiting" } else { "" }))
    }
}
