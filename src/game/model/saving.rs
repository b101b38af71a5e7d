//! Saves the visit in the tab and in its history entry, and on the device if the player has asked for that.

use std::mem;

use super::messages::{Effect, Timer};
use super::notices::{Alert, Announcement, Confirmation};
use super::state::GameState;
use crate::library::preferences::Choice;
use crate::library::visit::{RunId, Visit};

/// Saving writes out every run, so it waits this long for further moves. Safari also limits how often
/// a page may change its history entry.
const SAVE_DELAY_MS: u32 = 500;

/// Notes a change to the current run.
pub fn schedule(state: &mut GameState, effects: &mut Vec<Effect>) {
    let was_due = mem::replace(&mut state.saving.is_due, true);
    // Back or a reload may come at any moment, and must find the right run in the history entry.
    if state.saving.saved_run != Some(state.visit.id()) || state.saving.lacks_tab_storage {
        mark_history(state, effects);
    }
    if !was_due {
        effects.push(Effect::StartTimer(Timer::Save, SAVE_DELAY_MS));
    }
}

pub fn save(state: &mut GameState, effects: &mut Vec<Effect>) {
    if state.preferences.remember {
        effects.push(Effect::ReadDevice);
    } else {
        save_in_tab(state, effects);
    }
}

/// Goes on with a save, once the device's visit has been merged in.
pub fn write_to_device(state: &mut GameState, was_played: bool, effects: &mut Vec<Effect>) {
    if !was_played && !state.visit.has_changes() {
        return save_in_tab(state, effects);
    }
    let mut visit = state.visit.for_device();
    // The run to go on with is the one that was last played. It is not that of the last tab to close,
    // nor one that a link has only opened.
    let is_only_opened = state.saving.linked_run == Some(visit.id()) && !visit.is_moved_in();
    if let Some(run) = state.saving.device_run.clone().filter(|_| !was_played || is_only_opened) {
        visit.return_to(run);
    }
    state.saving.device_run = Some(visit.current().clone());
    // The device may have had no room for the preference either.
    effects.extend(state.saving.is_failing.then_some(Effect::SaveChoice(Choice::Remember(true))));
    effects.push(Effect::WriteDevice(visit.stored()));
}

/// Ends a save. `written` is the text, if the device took it.
pub fn finish(state: &mut GameState, written: Option<String>, effects: &mut Vec<Effect>) {
    let was_failing = mem::replace(&mut state.saving.is_failing, written.is_none());
    if written.is_some() {
        state.saving.device_text = written;
        state.visit.mark_remembered();
        state.alert.take_if(|alert| *alert == Alert::NotRemembered);
    } else if !was_failing {
        // The alert comes once, so that the player can dismiss it and play on.
        state.alert = Some(Alert::NotRemembered);
        if state.confirmation.take_if(|confirmation| *confirmation == Confirmation::Remembering).is_some() {
            state.announce(Announcement::Nothing);
        }
    }
    save_in_tab(state, effects);
}

/// Takes in the device's visit, if another tab has changed it.
pub fn merge(state: &mut GameState, text: Option<String>) {
    let Some(text) = text.filter(|text| state.saving.device_text.as_ref() != Some(text)) else { return };
    let device = Visit::read(&text, RunId::default());
    if !device.as_ref().is_some_and(|device| device.is_all_of(&text)) {
        state.alert = Some(Alert::RememberedDamaged);
    }
    device.iter().for_each(|device| state.visit.merge(device));
    state.saving.device_text = Some(text);
    state.saving.device_run = device.map(|device| device.current().clone());
}

/// Looks at the device again once another tab has finished writing to it.
pub fn catch_up(state: &GameState, effects: &mut Vec<Effect>) {
    if state.preferences.remember && !state.saving.is_due {
        effects.push(Effect::StartTimer(Timer::Save, 2 * SAVE_DELAY_MS));
    }
}

/// Notes that the device holds nothing any more.
pub fn forget_device(state: &mut GameState) {
    state.visit.mark_forgotten();
    (state.saving.device_text, state.saving.device_run, state.saving.is_failing) = (None, None, false);
}

fn save_in_tab(state: &mut GameState, effects: &mut Vec<Effect>) {
    state.saving.is_due = false;
    effects.push(Effect::SaveVisit(state.visit.stored()));
    mark_history(state, effects);
}

fn mark_history(state: &mut GameState, effects: &mut Vec<Effect>) {
    state.saving.saved_run = Some(state.visit.id());
    effects.push(Effect::MarkHistory(state.visit.current().stored()));
}
