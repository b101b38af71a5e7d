//! The game: stepping through the open game, playing it back, and reading its review.

mod chart;
mod keys;
mod messages;
mod milestones;
pub mod mistakes;
mod plot;
mod scene;
mod state;
mod summary;
mod timeline;
mod update;
mod view;

pub use self::messages::GameMsg;
pub use self::state::GameMode;
use super::entry::Entry;
use crate::model::replay::{Effect, Mode, ModeInput, ModeMsg, Scene, Session, Subject};
use crate::text::t;

pub const ENTRY: Entry = Entry {
    name: "game",
    title: || t!(game_mode),
    keys: || t!(game_mode_keys),
    view: view::view,
    open: None,
};

impl Mode for GameMode {
    fn name(&self) -> &'static str {
        ENTRY.name
    }

    fn scene(&self, session: &Session) -> Scene {
        scene::scene(self, session)
    }

    fn meaning(&self, input: ModeInput) -> Option<Box<dyn ModeMsg>> {
        Some(Box::new(match input {
            ModeInput::Key(press) => keys::meaning(press)?,
            ModeInput::Move(direction) => GameMsg::Move(direction),
            ModeInput::Step(moves) => GameMsg::Step(moves),
            ModeInput::Tick => GameMsg::Tick,
            ModeInput::ReviewFinished => GameMsg::ReviewFinished,
            ModeInput::Board(_) => return None,
        }))
    }

    fn whereabouts(&self, session: &Session) -> String {
        scene::place(&session.place())
    }

    /// The board on show comes first, and then those that the player is likely to go to.
    fn questions(&self, session: &Session) -> Vec<Subject> {
        if session.review.is_none() || self.is_too_fast_for_comments() {
            return Vec::new();
        }
        let near =
            [Some(session.at), Some(session.at + 1), session.at.checked_sub(1), mistakes::next(session)];
        near.into_iter().filter_map(|at| session.game_move(at?)).collect()
    }

    fn stop(&mut self, _: &mut Session, effects: &mut Vec<Effect>) {
        if std::mem::take(&mut self.playing) {
            effects.push(Effect::StopTimer);
        }
    }
}
