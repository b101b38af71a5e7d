//! Your games: each game that the player has moved in, and how they have gone.

pub mod csv;
pub mod overview;
pub mod rows;
pub mod view;

use crate::library::{GameId, News, Playing};
use crate::review::model::effect::Effect;
use crate::review::model::scene::Scene;
use crate::review::model::session::Session;
use crate::review::model::state::{GameList, Mode, Opening, ReviewState};
use crate::text::{library, t};

/// The address of this mode.
pub const FRAGMENT: &str = "#games";

#[derive(Clone, Copy, Debug)]
pub enum GamesMsg {
    ShowMore,
    Share(GameId),
    /// Deletes a game, or takes its deletion back.
    ToggleDeleted(GameId),
    SaveCsv,
}

pub fn update(state: &mut ReviewState, msg: GamesMsg, effects: &mut Vec<Effect>) {
    let ReviewState { mode: Mode::Games(list), session, .. } = state else { return };
    match msg {
        GamesMsg::ShowMore => list.more_pages += 1,
        GamesMsg::Share(id) => {
            let game = session.library.games.get(id).and_then(|game| Playing::resume(game, 0));
            effects.extend(game.map(|game| Effect::Copy(game.fragment())));
            (list.shared, session.link_copied) = (Some(id), false);
        }
        GamesMsg::ToggleDeleted(id) => {
            list.shared = None;
            // A backup may have brought the game back meanwhile.
            let deleted = list.deleted.extract_if(.., |game| game.id == id).last();
            if let Some(game) = deleted.filter(|_| session.library.games.get(id).is_none()) {
                session.library.keep(game, effects);
                session.say(t!(said_game_restored));
            } else {
                list.deleted.extend(session.library.delete(id, effects));
                session.say(t!(game_deleted));
            }
        }
        GamesMsg::SaveCsv => effects.push(Effect::SaveCsv(csv::write(&session.library.games))),
    }
}

pub fn open(state: &mut ReviewState, opening: Opening, effects: &mut Vec<Effect>) {
    if matches!(opening, Opening::Fragment(FRAGMENT)) {
        state.enter(Mode::Games(GameList::default()), effects);
    }
}

pub fn scene(session: &Session) -> Scene {
    // The games of a backup may not have been read yet, so its own count is said instead.
    let count = match session.library.news {
        Some(news @ News::Restored(_)) => library::news(news),
        _ => t!(games_count, count = session.library.games.listed().count()),
    };
    Scene { is_closed: true, ..Scene::default() }.saying(t!(your_games), count)
}
