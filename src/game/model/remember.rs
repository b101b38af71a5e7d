//! Turns Remember on this device on and off, and suggests it once.

use super::messages::Effect;
use super::notices::{Alert, Announcement, Confirmation};
use super::saving;
use super::state::GameState;
use crate::library::preferences::{Choice, Preferences};

/// A run that has made this tile is long enough to miss.
const WORTH_KEEPING: u32 = 512;
/// The suggestion goes away by itself after this many moves.
const SUGGESTED_FOR_MOVES: u8 = 10;

/// Turns it on, or asks whether to turn it off.
pub fn toggle(state: &mut GameState, effects: &mut Vec<Effect>) {
    if state.preferences.remember {
        state.asks_to_forget = !state.asks_to_forget;
        state.listing_runs = false;
        state.announce(if state.asks_to_forget { Announcement::AsksToForget } else { Announcement::Nothing });
        return;
    }
    close_suggestion(state, effects);
    state.prefer(Choice::Remember(true), effects);
    state.tell(Confirmation::Remembering);
    effects.extend([Effect::AskToKeepStorage, Effect::ShareRecords]);
    saving::schedule(state, effects);
    saving::save(state, effects);
}

pub fn turn_off(state: &mut GameState, effects: &mut Vec<Effect>) {
    state.prefer(Choice::Remember(false), effects);
    forget(state, effects);
    state.panel = None;
    state.tell(Confirmation::Forgotten);
}

/// Takes in the preferences after another tab has written to the device.
pub fn follow_preferences(state: &mut GameState, preferences: Preferences, effects: &mut Vec<Effect>) {
    let before = std::mem::replace(&mut state.preferences, preferences);
    if before.remember && !preferences.remember {
        forget(state, effects);
    }
    saving::catch_up(state, effects);
}

fn forget(state: &mut GameState, effects: &mut Vec<Effect>) {
    saving::forget_device(state);
    state.asks_to_forget = false;
    state.alert.take_if(|alert| matches!(alert, Alert::NotRemembered | Alert::RememberedDamaged));
    effects.push(Effect::ForgetDevice);
    saving::save(state, effects);
}

/// Starts the suggestion when its time has come, and counts it down. It is called after each change.
pub fn update_suggestion(state: &mut GameState, effects: &mut Vec<Effect>) {
    state.suggestion_moves_left = state.suggestion_moves_left.saturating_sub(state.turn.is_some().into());
    if state.preferences.remember || state.preferences.asked || state.visit.suggested_remember {
        return;
    }
    let largest = state.visit.ended().filter_map(|game| game.board().largest()).max();
    if state.is_installed || largest.is_some_and(|tile| tile.value() >= WORTH_KEEPING) {
        (state.visit.suggested_remember, state.suggestion_moves_left) = (true, SUGGESTED_FOR_MOVES);
    }
    // An installed app begins a new visit at each launch, and would otherwise ask every time.
    if state.is_installed {
        state.prefer(Choice::Asked, effects);
    }
}

pub fn close_suggestion(state: &mut GameState, effects: &mut Vec<Effect>) {
    state.suggestion_moves_left = 0;
    state.prefer(Choice::Asked, effects);
}
