//! Changes the current run, and then updates all that depends on it.

use engine::{Action, Direction, Outcome, Status};

use super::messages::Effect;
use super::milestone::Milestone;
use super::notices::{Alert, Announcement, Change, Confirmation};
use super::sound::Sound;
use super::state::GameState;
use super::{assist, remember, saving};
use crate::model::{Blocked, Snapshot};

pub fn act(state: &mut GameState, action: Action, effects: &mut Vec<Effect>) {
    let before = state.visit.own_score();
    let outcome = state.visit.play(action);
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
            report(state, Change::Redone(outcome), effects);
        }
        None => state.tell(Confirmation::NothingToRedo),
    }
}

pub fn autoplay(state: &mut GameState, direction: Direction, effects: &mut Vec<Effect>) {
    let change = Change::Played(state.visit.autoplay(direction));
    if state.snapshot().status == Status::Playing {
        // Autoplay moves faster than anyone can listen, so nothing is said.
        show(state, change, effects);
        assist::schedule(state, effects);
    } else {
        report(state, change, effects);
    }
}

pub fn restore(state: &mut GameState, place: Option<usize>, effects: &mut Vec<Effect>) {
    let restored = match place {
        Some(place) => state.visit.restore(place),
        None => state.visit.bring_back(),
    };
    if restored {
        report(state, Change::BroughtBack, effects);
    }
}

/// Shows a change to the current run, and has a screen reader say it.
pub fn report(state: &mut GameState, change: Change, effects: &mut Vec<Effect>) {
    state.panel = None;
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
    // Any other alert stays until it is dismissed, because a player who moves fast would miss it.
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
    if status == Status::Over && matches!(change, Change::Played(_) | Change::Redone(_)) {
        effects.extend(state.past_result().map(Effect::RecordResult));
    }
    // The way back to a review lasts only until the next game begins.
    if tally.moves == 0
        && state.visit.run().game.start().position.is_none()
        && std::mem::take(&mut state.has_review)
    {
        effects.push(Effect::ForgetReview);
    }
    remember::update_suggestion(state, effects);
    saving::schedule(state, effects);
}
