//! The run that the page's fragment names.

use engine::Seed;
use saved::{Address, Help};

use super::messages::Effect;
use super::notices::{Alert, Announcement, Receipt};
use super::play;
use super::state::GameState;
use crate::model::visit::StoredVisit;

/// Goes on with the tab's visit, in the run that the fragment names or else a fresh one.
pub fn start(
    state: &mut GameState,
    fragment: String,
    seed: Seed,
    stored: StoredVisit,
    effects: &mut Vec<Effect>,
) {
    state.visit = stored.into_visit().unwrap_or_default();
    if !open(state, fragment, seed, effects) {
        let alert = state.alert.take();
        play::open(state, Address::Seed(seed).open(seed), Help::NONE, None, effects);
        state.alert = alert;
        state.announce(Announcement::Nothing);
    }
}

pub fn follow(state: &mut GameState, fragment: String, visited: bool, seed: Seed, effects: &mut Vec<Effect>) {
    // Back from an anchor such as #faq returns to the run's own entry, which must not open the run again.
    if fragment.is_empty() || (visited && fragment == state.source) {
        effects.push(Effect::FocusBoard);
    } else if Address::is_named_by(&fragment) {
        open(state, fragment, seed, effects);
        effects.push(Effect::FocusBoard);
    }
}

/// Returns whether the fragment opened a run.
fn open(state: &mut GameState, fragment: String, seed: Seed, effects: &mut Vec<Effect>) -> bool {
    let Some(address) = Address::parse(&fragment).transpose() else { return false };
    effects.push(Effect::ScrollToTop);
    match address {
        Ok(address) => {
            let (help, score_to_beat) = (Address::help(&fragment), Address::score_to_beat(&fragment));
            play::open(state, address.open(seed), help, score_to_beat, effects);
            state.source = fragment;
            effects.push(Effect::MarkAddress);
            true
        }
        Err(error) => {
            state.alert = Some(Alert::BadAddress(error));
            false
        }
    }
}

/// The date's digits are the seed, so that everyone has the same one.
pub fn open_todays_game(state: &mut GameState, date: u32, effects: &mut Vec<Effect>) {
    let seed = Seed(date.into());
    state.today = date;
    play::open(state, Address::Seed(seed).open(seed), Help::NONE, None, effects);
    state.tell(Receipt::TodaysGame);
    name(state, Address::Seed(seed).to_string(), effects);
}

/// Makes the address name the whole current run, and returns that fragment.
pub fn name_run(state: &mut GameState, effects: &mut Vec<Effect>) -> String {
    name(state, state.visit.fragment(), effects);
    state.source.clone()
}

fn name(state: &mut GameState, fragment: String, effects: &mut Vec<Effect>) {
    state.source.clone_from(&fragment);
    effects.push(Effect::SetAddress(fragment));
}

/// Clears a fragment whose run is no longer the current one.
pub fn clear(state: &mut GameState, effects: &mut Vec<Effect>) {
    state.source.clear();
    effects.push(Effect::ClearAddress);
}
