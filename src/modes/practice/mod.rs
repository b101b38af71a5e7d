//! Practice: the game's key moments in turn, with the board as it stood, for another try.

mod keys;
mod messages;
mod scene;
mod state;
mod update;
mod view;

pub use self::messages::PracticeMsg;
pub use self::state::Practice;
use super::entry::Entry;
use crate::model::replay::{Effect, Mode, ModeInput, ModeMsg, Scene, Session, Subject};
use crate::text::{self, sentences, t};

pub const ENTRY: Entry = Entry {
    name: "practice",
    title: || t!(practice),
    keys: || t!(practice_keys),
    view: view::view,
    open: None,
};

impl Mode for Practice {
    fn name(&self) -> &'static str {
        ENTRY.name
    }

    fn scene(&self, session: &Session) -> Scene {
        scene::scene(self, session)
    }

    fn meaning(&self, input: ModeInput) -> Option<Box<dyn ModeMsg>> {
        Some(Box::new(match input {
            _ if self.ended => return None,
            ModeInput::Tick => PracticeMsg::SlideBack,
            ModeInput::Key(press) => keys::meaning(self, press)?,
            ModeInput::Move(direction) => PracticeMsg::Try(direction),
            _ => return None,
        }))
    }

    fn whereabouts(&self, session: &Session) -> String {
        if self.tried.is_some() || self.revealed || self.ended {
            return String::new();
        }
        sentences([
            t!(said_heading, heading = scene::title(self)),
            text::board::whole(session.snapshot().board),
        ])
    }

    /// Every move is analysed ahead, so that a try is judged at once.
    fn questions(&self, session: &Session) -> Vec<Subject> {
        let board = session.snapshot().board;
        board.open_directions().map(|direction| (board, Some(direction))).collect()
    }

    fn catch_up(&mut self, session: &Session) {
        let verdict = |tried| session.analyses.get((session.snapshot().board, Some(tried)))?.verdict;
        while let Some(verdict) = self.unjudged.first().copied().and_then(verdict) {
            self.judge(&verdict);
        }
    }

    fn stop(&mut self, _: &mut Session, effects: &mut Vec<Effect>) {
        effects.push(Effect::StopTimer);
    }
}
