//! Your games: each finished run, and how the score and the habit have gone.

mod rows;
mod trend;
mod view;

use self::rows::{csv, rows};
use super::entry::Entry;
use crate::model::replay::{Effect, Mode, ModeInput, ModeMsg, Opening, ReplayState, Scene, Session};
use crate::text::t;

pub const ENTRY: Entry = Entry {
    name: "games",
    title: || t!(your_games),
    keys: || t!(your_games_keys),
    view: view::view,
    open: Some(open),
};

/// The address of this mode.
pub const FRAGMENT: &str = "#games";

#[derive(Debug)]
pub struct Games;

#[derive(Clone, Copy, Debug)]
pub enum GamesMsg {
    Show,
    Save,
}

impl Mode for Games {
    fn name(&self) -> &'static str {
        ENTRY.name
    }

    fn scene(&self, session: &Session) -> Scene {
        let count = t!(games_count, count = session.history.results().len());
        Scene { is_closed: true, ..Scene::of(session.snapshot()) }.saying(t!(your_games), count)
    }

    fn meaning(&self, _: ModeInput) -> Option<Box<dyn ModeMsg>> {
        None
    }

    fn bookmark(&self) -> Option<String> {
        Some(ENTRY.name.into())
    }
}

impl ModeMsg for GamesMsg {
    fn update(&self, state: &mut ReplayState, effects: &mut Vec<Effect>) {
        match self {
            Self::Show => state.enter(Games, effects),
            Self::Save => {
                effects.push(Effect::Download(t!(games_file_name), csv(&rows(&state.session.history)).into()))
            }
        }
    }
}

fn open(state: &mut ReplayState, opening: Opening, effects: &mut Vec<Effect>) {
    if matches!(opening, Opening::Fragment(FRAGMENT) | Opening::Bookmark("games")) {
        state.enter(Games, effects);
    }
}
