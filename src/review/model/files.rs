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
use crate::library::visit::RunId;
use crate::review::modes;
use crate::review::modes::set_up::state::Edit;
use crate::review::modes::set_up::{self, SetUpMsg};

/// The address of the review that the tab last stored.
const RESUME: &str = "#resume";

/// Opens the address, or else this history entry's file, or else the player's current run.
pub fn start(state: &mut ReviewState, start: Start, effects: &mut Vec<Effect>) {
    let Start { fragment, seed, file, visited, visit, stored, history } = start;
    let visit = visit.into_visit(RunId::default());
    let named = Address::parse(&fragment).ok().flatten().map(|address| address.to_string());
    let session = &mut state.session;
    session.way_back = visit.as_ref().map(|visit| visit.fragment()).or(named).unwrap_or_default();
    session.history = history;
    (session.stored, session.last_seed) = (stored, seed.0);

    let is_returning = visited || fragment == RESUME;
    if Address::is_named_by(&fragment) {
        return open_address(state, &fragment, is_returning, effects);
    }
    let file = if fragment == RESUME { Some(session.stored.get(StorageKey::Game).into()) } else { file };
    if let Some((recording, file)) = file.and_then(|file| Some((saved::read(&file).ok()?, file))) {
        effects.push(Effect::KeepFile(file.clone()));
        open(state, recording, file, effects);
    } else {
        effects.push(Effect::MarkAddress);
        match visit {
            Some(visit) => open(state, visit.run().clone().into(), visit.fragment().into_bytes(), effects),
            None => close(state, effects),
        }
    }
    if !(is_returning && bookmarks::resume(state, effects)) {
        modes::open(state, Opening::Fragment(&fragment), effects);
    }
}

/// A player who is returning gets their bookmark, in place of the mode or review that the address asks for.
pub fn open_address(state: &mut ReviewState, fragment: &str, is_returning: bool, effects: &mut Vec<Effect>) {
    let address = match Address::parse(fragment) {
        Ok(Some(address)) => address,
        Ok(None) => return modes::open(state, Opening::Fragment(fragment), effects),
        Err(error) => return state.session.alert = Some(Alert::CannotOpen(error.into())),
    };
    let source = address.to_string().into_bytes();
    let recording = address.open(state.session.fresh_seed()).into();
    open(state, recording, source, effects);
    effects.push(Effect::MarkAddress);
    if is_returning && bookmarks::resume(state, effects) {
        return;
    }
    modes::open(state, Opening::Fragment(fragment), effects);
    if state.is_browsing() && fragment.split('&').any(|part| part == "review") {
        reviewing::begin(&mut state.session, effects);
    }
}

/// If the file is refused, the game on show stays.
pub fn open_file(state: &mut ReviewState, file: Vec<u8>, effects: &mut Vec<Effect>) {
    let recording = match saved::read(&file) {
        Ok(recording) => recording,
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
    session.at = recording.moves();
    (session.recording, session.source, session.alert) = (Some(Arc::new(recording)), source, None);
    state.return_to_browsing(effects);
}

/// Back may lead to a history entry that had no game.
fn close(state: &mut ReviewState, effects: &mut Vec<Effect>) {
    let session = &mut state.session;
    reviewing::discard(session, effects);
    (session.recording, session.source, session.at) = (None, Vec::new(), 0);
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
