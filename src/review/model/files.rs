//! Opens a game from the address, a file or the tab's storage, and saves one.

use std::sync::Arc;

use engine::Seed;
use saved::{Address, Recording};

use super::effect::{Effect, StorageKey};
use super::messages::Start;
use super::notices::{Alert, Announcement};
use super::session::Session;
use super::state::{Opening, ReviewState};
use super::{bookmarks, reviewing};
use crate::library::backup::Backup;
use crate::library::{GameId, Playing, Record, Request};
use crate::review::modes::set_up::state::Edit;
use crate::review::modes::set_up::{self, SetUpMsg};
use crate::review::modes::{self, drill, games};

/// The address of the review that the tab last stored.
const RESUME: &str = "#resume";
/// The address of the form that opens a file.
const OPEN: &str = "#open";

/// Opens the address, or else this history entry's file, or else the tab's game.
pub fn start(state: &mut ReviewState, start: Start, effects: &mut Vec<Effect>) {
    let Start { fragment, seed, file, visited, stored } = start;
    let session = &mut state.session;
    (session.stored, session.last_seed) = (stored, seed.0);

    let is_returning = (visited || fragment == RESUME) && fragment != games::FRAGMENT;
    if Address::is_named_by(&fragment)
        || GameId::in_fragment(&fragment).is_some()
        || drill::endgame_in(&fragment).is_some()
    {
        return open_address(state, &fragment, is_returning, effects);
    }
    let file = if fragment == RESUME { Some(session.stored.get(StorageKey::Game).into()) } else { file };
    if let Some((recording, file)) = file.and_then(|file| Some((saved::read(&file).ok()?, file))) {
        effects.push(Effect::KeepFile(file.clone()));
        open(state, recording, file, effects);
    } else {
        effects.push(Effect::MarkAddress);
        let library = &session.library;
        let current = library
            .current()
            .or(library.games.last_played())
            .filter(|_| ![games::FRAGMENT, OPEN].contains(&&*fragment))
            .cloned();
        if current.and_then(|current| open_own(state, &current, effects)).is_none() {
            close(state, effects);
        }
    }
    if !(is_returning && bookmarks::resume(state, effects)) {
        open_mode(state, &fragment, effects);
    }
    // The player comes from the game's page, so no drill lies behind this entry.
    state.session.reviewed_try.take_if(|_| fragment == RESUME);
}

/// A player who is returning gets their bookmark, in place of the mode or review that the address asks for.
pub fn open_address(state: &mut ReviewState, fragment: &str, is_returning: bool, effects: &mut Vec<Effect>) {
    effects.push(Effect::MarkAddress);
    match (GameId::in_fragment(fragment), Address::parse(fragment)) {
        (Some(id), _) => {
            let own = state.session.library.games.get(id).cloned();
            if own.and_then(|own| open_own(state, &own, effects)).is_none() {
                return state.session.alert = Some(Alert::GameIsGone);
            }
        }
        (None, Ok(Some(address))) => {
            let source = address.to_string().into_bytes();
            let recording = address.open(state.session.fresh_seed()).into();
            open(state, recording, source, effects);
        }
        (None, Ok(None)) if drill::endgame_in(fragment).is_some() => {
            return open_endgame(state, fragment, is_returning, effects);
        }
        (None, Ok(None)) => return open_mode(state, fragment, effects),
        (None, Err(error)) => return state.session.alert = Some(Alert::CannotOpen(error.into())),
    }
    if is_returning && bookmarks::resume(state, effects) {
        return;
    }
    open_mode(state, fragment, effects);
    if state.is_browsing() && fragment.split('&').any(|part| part == "review") {
        reviewing::begin(&mut state.session, effects);
    }
}

/// All endgames share one bookmark. Its try goes on if it is of this endgame, and is otherwise offered back.
fn open_endgame(state: &mut ReviewState, fragment: &str, is_returning: bool, effects: &mut Vec<Effect>) {
    close(state, effects);
    bookmarks::resume(state, effects);
    if !is_returning && state.mode.drill().is_some_and(|drill| drill.ending.is_some()) {
        state.return_to_browsing(effects);
    }
    open_mode(state, fragment, effects);
}

fn open_mode(state: &mut ReviewState, fragment: &str, effects: &mut Vec<Effect>) {
    modes::open(state, Opening::Fragment(fragment), effects);
    effects.extend((fragment == OPEN).then_some(Effect::FocusPasteField));
}

/// Returns `None` for a result of an older release, which has no moves.
fn open_own(state: &mut ReviewState, own: &Record, effects: &mut Vec<Effect>) -> Option<()> {
    let run = Playing::resume(own, 0)?.run().clone();
    let source = Address::Run(run.clone()).to_string().into_bytes();
    open(state, run.into(), source, effects);
    state.session.own = Some(own.id);
    Some(())
}

/// Opens a game or a board, or restores a backup. If the file is refused, the game on show stays.
pub fn open_file(state: &mut ReviewState, file: Vec<u8>, effects: &mut Vec<Effect>) {
    if let Some(backup) = Backup::read(&file) {
        state.session.alert = backup.as_ref().err().copied().map(Alert::CannotRestore);
        if let Ok(backup) = backup {
            effects.extend([
                Request::Restore(backup).into(),
                Effect::Follow(games::FRAGMENT.into()),
                Effect::ScrollToTop,
            ]);
        }
        return;
    }
    let recording = match saved::read(&file) {
        Ok(recording) => recording,
        Err(_) if games::csv::is_one(&file) => return state.session.alert = Some(Alert::IsOwnCsv),
        Err(error) => return state.session.alert = Some(Alert::CannotOpen(error)),
    };
    effects.extend([Effect::ScrollToTop, Effect::FocusBoard]);
    if recording.moves() == 0 && state.mode.editor().is_some() {
        state.session.alert = None;
        return set_up::update(state, SetUpMsg::Edit(Edit::Replace(recording.last().board)), effects);
    }
    let fragment = saved::find_fragment(&String::from_utf8_lossy(&file)).unwrap_or_default();
    open(state, recording, file.clone(), effects);
    effects.push(Effect::KeepFile(file));
    modes::open(state, Opening::Fragment(&fragment), effects);
    if state.is_browsing() {
        reviewing::begin(&mut state.session, effects);
    }
}

/// Shows the end of a game.
fn open(state: &mut ReviewState, recording: Recording, source: Vec<u8>, effects: &mut Vec<Effect>) {
    let session = &mut state.session;
    reviewing::discard(session, effects);
    session.announce(Announcement::Opened(recording.last().tally));
    let (games, end) = (&session.library.games, recording.last());
    // A file has no seed, so it is known by its last board.
    let by_board =
        || games.listed().rfind(|own| own.stands_at(end.board, end.tally) && recording.moves() > 0);
    let by_moves = recording.branch(recording.moves(), Seed(0)).and_then(|run| games.source_of(&run));
    session.own = by_moves.or_else(by_board).map(|own| own.id);
    session.at = recording.moves();
    (session.recording, session.source, session.alert) = (Some(Arc::new(recording)), source, None);
    state.return_to_browsing(effects);
}

/// Back may lead to a history entry that had no game.
fn close(state: &mut ReviewState, effects: &mut Vec<Effect>) {
    let session = &mut state.session;
    reviewing::discard(session, effects);
    (session.recording, session.source, session.own, session.at) = (None, Vec::new(), None, 0);
    state.return_to_browsing(effects);
}

pub fn save(session: &mut Session, effects: &mut Vec<Effect>) {
    let Some(recording) = session.require_game() else { return };
    match saved::verse::write(&recording) {
        Ok(file) => effects.push(Effect::SaveGame(file, recording.last().tally.score)),
        Err(error) => {
            let run = recording.branch(recording.moves(), Seed(0));
            let fragment = run.map(|run| Address::Run(run).to_string()).unwrap_or_default();
            (session.alert, session.link_copied) = (Some(Alert::CannotSave(error, fragment)), false);
        }
    }
}
