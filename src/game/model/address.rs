//! Which run the page shows when it loads, and when its address or history entry changes.

use engine::{Seed, Start};
use saved::{Address, Help};

use super::messages::{Arrival, Effect, Startup};
use super::notices::{Alert, Announcement, Change, Confirmation};
use super::state::GameState;
use super::{play, saving};
use crate::library::visit::{Entry, StoredVisit, Visit};

/// Goes on with the stored visit. The plain address deals a fresh run, unless the device remembers one.
pub fn start(state: &mut GameState, startup: Startup, effects: &mut Vec<Effect>) {
    let Startup { arrival, first_id, stored, remembered, has_tab_storage, has_lost_state } = startup;
    let visit = stored.into_visit(first_id);
    let goes_on = visit.is_some() && state.preferences.remember;
    let stand_in = visit.as_ref().filter(|_| has_lost_state).map(|visit| visit.current().clone());
    state.visit = visit.unwrap_or_else(|| Visit::new(first_id));
    state.saving.lacks_tab_storage = !has_tab_storage;
    saving::merge(state, remembered);

    let (seed, entry) = (arrival.seed, run_of(&arrival).or(stand_in));
    if !arrive(state, arrival, entry, effects) {
        let alert = state.alert.take();
        if !goes_on {
            state.visit.open(Address::Seed(seed).open(seed), Help::NONE, None);
        }
        play::report(state, Change::Opened, effects);
        state.alert = alert;
        if state.is_playing() {
            state.announce(Announcement::Nothing);
        }
    }
    if !has_tab_storage {
        state.visit.keep_opened_run();
    }
    saving::save(state, effects);
}

/// Handles Back, Forward and a new fragment, none of which has left the page.
pub fn follow(state: &mut GameState, arrival: Arrival, effects: &mut Vec<Effect>) {
    let is_anchor = !arrival.fragment.is_empty() && !Address::is_named_by(&arrival.fragment);
    let entry = run_of(&arrival);
    if !entry.as_ref().is_some_and(|entry| state.visit.is_at(entry)) {
        arrive(state, arrival, entry, effects);
    }
    if !is_anchor {
        effects.push(Effect::FocusBoard);
    }
    saving::save(state, effects);
}

/// Takes in what other pages of this tab have stored, and goes on with this page's run.
pub fn revive(state: &mut GameState, stored: StoredVisit, effects: &mut Vec<Effect>) {
    let shown = state.snapshot();
    state.visit.rejoin(stored);
    state.panel = None;
    if state.snapshot() != shown {
        play::report(state, Change::Opened, effects);
    }
    saving::save(state, effects);
}

/// Returns the run of this history entry. Reading it replays all its moves.
fn run_of(arrival: &Arrival) -> Option<Entry> {
    arrival.entry.as_deref().and_then(Entry::read)
}

/// Shows the history entry's run, or else the run that the fragment names. Returns whether there is one.
fn arrive(state: &mut GameState, arrival: Arrival, entry: Option<Entry>, effects: &mut Vec<Effect>) -> bool {
    let Arrival { fragment, seed, .. } = arrival;
    if let Some(entry) = entry {
        state.visit.return_to(entry);
        play::report(state, Change::Opened, effects);
        return true;
    }
    let Some(address) = Address::parse(&fragment).transpose() else { return false };
    effects.push(Effect::ScrollToTop);
    match address {
        Ok(address) => {
            let score_to_beat = Address::score_to_beat(&fragment);
            state.visit.open(address.open(seed), Address::help(&fragment), score_to_beat);
            state.saving.linked_run = Some(state.visit.id());
            play::report(state, Change::Opened, effects);
            if let Some(score) = score_to_beat {
                state.announce(Announcement::Challenge(score, state.snapshot()));
            }
            true
        }
        Err(error) => {
            state.alert = Some(Alert::BadAddress(error));
            false
        }
    }
}

/// The date's digits are the seed, so that everyone has the same one. A game under way goes on.
pub fn open_todays_game(state: &mut GameState, date: u32, effects: &mut Vec<Effect>) {
    let seed = Seed(date.into());
    state.today = date;
    if !state.visit.resume(Start::seeded(seed)) {
        state.visit.open(Address::Seed(seed).open(seed), Help::NONE, None);
    }
    play::report(state, Change::Opened, effects);
    state.tell(Confirmation::TodaysGame);
    effects.push(Effect::SetAddress(Address::Seed(seed).to_string()));
}

/// Shows what another tab has played in this run, and goes on with the save.
pub fn follow_device(state: &mut GameState, text: Option<String>, effects: &mut Vec<Effect>) {
    let (shown, was_played) = (state.snapshot(), state.saving.is_due);
    saving::merge(state, text);
    if state.snapshot() != shown {
        play::report(state, Change::Opened, effects);
    }
    saving::write_to_device(state, was_played, effects);
}
