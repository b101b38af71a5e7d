//! Changes the current run, and then updates all that depends on it.

use engine::{Action, Direction, Outcome, Status};
use saved::{Help, Run};

use super::assist;
use super::messages::{Effect, Timer};
use super::milestone::Milestone;
use super::notices::{Alert, Announcement, Change, Receipt};
use super::sound::Sound;
use super::state::GameState;
use crate::model::blocked::Blocked;
use crate::model::snapshot::Snapshot;

/// Saving writes out every run of the visit, so it waits this long for further moves.
const SAVE_DELAY_MS: u32 = 1000;

pub fn act(state: &mut GameState, action: Action, effects: &mut Vec<Effect>) {
    let before = state.visit.own_score();
    let outcome = state.visit.play(action);
    state.panel = None;
    report(state, Change::Played(outcome), effects);
    if let Outcome::Moved(turn) = &outcome {
        assist::ask_about(state, &turn.slide, effects);
    }
    let passed = |&score: &u32| (before..state.visit.own_score()).contains(&score);
    if let Some(score) = state.visit.score_to_beat().filter(passed)
        && state.is_playing()
    {
        state.announce(Announcement::ChallengeBeaten(score, Change::Played(outcome), state.snapshot()));
    }
}

pub fn redo(state: &mut GameState, effects: &mut Vec<Effect>) {
    match state.visit.redo() {
        Some(outcome) => {
            state.panel = None;
            report(state, Change::Redone(outcome), effects);
        }
        None => state.tell(Receipt::NothingToRedo),
    }
}

pub fn autoplay(state: &mut GameState, direction: Direction, effects: &mut Vec<Effect>) {
    let change = Change::Played(state.visit.autoplay(direction));
    if state.snapshot().status == Status::Playing {
        // Autoplay moves faster than anyone can listen, so nothing is said.
        show(state, change, effects);
        assist::schedule(state, effects);
    } else {
        state.panel = None;
        report(state, change, effects);
    }
}

pub fn open(
    state: &mut GameState,
    run: Run,
    help: Help,
    score_to_beat: Option<u32>,
    effects: &mut Vec<Effect>,
) {
    state.visit.open(run, help, score_to_beat);
    state.panel = None;
    report(state, Change::Opened, effects);
    if let Some(score) = score_to_beat {
        state.announce(Announcement::Challenge(score, state.snapshot()));
    }
}

pub fn restore(state: &mut GameState, place: Option<usize>, effects: &mut Vec<Effect>) {
    let restored = match place {
        Some(place) => state.visit.restore(place),
        None => state.visit.bring_back(),
    };
    if restored {
        state.panel = None;
        report(state, Change::BroughtBack, effects);
    }
}

pub fn save(state: &mut GameState, effects: &mut Vec<Effect>) {
    state.save_is_due = false;
    effects.push(Effect::SaveVisit(state.visit.stored()));
}

fn report(state: &mut GameState, change: Change, effects: &mut Vec<Effect>) {
    assist::end_autoplay(state, effects);
    show(state, change, effects);
    let is_refusal = change == Change::Played(Outcome::Refused);
    state.announce(if state.is_playing() || is_refusal {
        Announcement::Change(change, state.snapshot())
    } else {
        Announcement::Ending(change, state.result())
    });
}

fn show(state: &mut GameState, change: Change, effects: &mut Vec<Effect>) {
    if state.preferences.sound {
        effects.extend(Sound::of(change, state.snapshot().status).map(Effect::PlaySound));
    }
    // An alert about the coach stays, so that its Retry button stays in reach.
    state.alert.take_if(|alert| matches!(alert, Alert::BadAddress(_)));
    state.turn = match change {
        Change::Played(Outcome::Moved(turn)) | Change::Redone(Outcome::Moved(turn)) => Some(turn),
        Change::Played(Outcome::Blocked(direction)) => {
            state.blocked = Some(Blocked::after(state.blocked, direction));
            return;
        }
        Change::Played(Outcome::Refused | Outcome::NothingToUndo) => return,
        _ => None,
    };
    state.blocked = None;
    // A celebration outlasts the next moves, but not the end of the game or any other change.
    let Snapshot { tally, status, .. } = state.snapshot();
    let (moves, turn) = (tally.moves, state.turn.filter(|_| status != Status::Over));
    state.milestone = turn.and_then(|turn| Milestone::of(&turn, moves).or(state.milestone));
    assist::clear_lines(state, effects);
    if !std::mem::replace(&mut state.save_is_due, true) {
        effects.push(Effect::StartTimer(Timer::Save, SAVE_DELAY_MS));
    }
}
