//! Your games: each finished run, and how the score and the habit have gone.

mod rows;
mod trend;
pub mod view;

use self::rows::{csv, rows};
use crate::review::model::effect::Effect;
use crate::review::model::scene::Scene;
use crate::review::model::session::Session;
use crate::review::model::state::{Mode, Opening, ReviewState};
use crate::text::t;

/// The address of this mode.
const FRAGMENT: &str = "#games";
pub const BOOKMARK: &str = "games";

#[derive(Clone, Copy, Debug)]
pub enum GamesMsg {
    Show,
    Save,
}

pub fn update(state: &mut ReviewState, msg: GamesMsg, effects: &mut Vec<Effect>) {
    match msg {
        GamesMsg::Show => state.enter(Mode::Games, effects),
        GamesMsg::Save => {
            effects.push(Effect::Download(t!(games_file_name), csv(&rows(&state.session.history)).into()))
        }
    }
}

pub fn open(state: &mut ReviewState, opening: Opening, effects: &mut Vec<Effect>) {
    if matches!(opening, Opening::Fragment(FRAGMENT) | Opening::Bookmark(BOOKMARK)) {
        state.enter(Mode::Games, effects);
    }
}

pub fn scene(session: &Session) -> Scene {
    let count = t!(games_count, count = session.history.results().len());
    Scene { is_closed: true, ..Scene::of(session.snapshot()) }.saying(t!(your_games), count)
}
