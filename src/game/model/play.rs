//! Changes the current game, and then updates all that depends on it.

use engine::{Action, Direction, Outcome, Status};

use super::assist;
use super::messages::Effect;
use super::milestone::Milestone;
use super::notices::{Alert, Announcement, Change, Confirmation};
use super::sound::Sound;
use super::state::GameState;
use crate::library::Place;
use crate::model::{Blocked, Snapshot};

/// By this move the player will probably finish the game, and may want its review.
const WELL_INTO_A_GAME: u32 = 30;

/// Applies a move, Continue or Undo.
pub fn act(state: &mut GameState, action: Action, effects: &mut Vec<Effect>) {
    let before = state.challenge();
    let outcome = state.playing.act(action);
    save(state, outcome, effects);
    report(state, Change::Played(outcome), effects);
    if let Outcome::Moved(turn) = &outcome {
        assist::ask_about(state, &turn.slide, effects);
    }
    if let Some(beaten) = state.challenge().filter(|&now| Some(now) != before && state.is_playing()) {
        state.announce(Announcement::ChallengeBeaten(
            beaten.score,
            Change::Played(outcome),
            state.snapshot(),
        ));
    }
}

fn save(state: &mut GameState, outcome: Outcome, effects: &mut Vec<Effect>) {
    if matches!(outcome, Outcome::Moved(_) | Outcome::Undone | Outcome::Continued) {
        let record = state.playing.record();
        state.library.played(record.clone(), effects);
        effects.extend(
            (record.made > 0 && record.made.is_multiple_of(WELL_INTO_A_GAME)).then_some(Effect::FetchCoach),
        );
        if state
            .library
            .place
            .and_then(|place| place.offer)
            .is_some_and(|offer| record.tally.moves >= offer.ends_at)
        {
            state.library.set_place(Place { current: record.id, offer: None }, effects);
        }
    }
}

pub fn redo(state: &mut GameState, effects: &mut Vec<Effect>) {
    match state.playing.redo() {
        Some(outcome) => {
            save(state, outcome, effects);
            report(state, Change::Redone(outcome), effects);
        }
        None => state.tell(Confirmation::NothingToRedo),
    }
}

pub fn autoplay(state: &mut GameState, direction: Direction, effects: &mut Vec<Effect>) {
    let outcome = state.playing.autoplay(direction);
    save(state, outcome, effects);
    let change = Change::Played(outcome);
    if state.snapshot().status == Status::Playing {
        // Autoplay moves faster than anyone can listen, so nothing is said.
        show(state, change, effects);
        assist::schedule(state, effects);
    } else {
        report(state, change, effects);
    }
}

/// Shows a change to the current game, and has a screen reader say it.
pub fn report(state: &mut GameState, change: Change, effects: &mut Vec<Effect>) {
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
    if state.library.preferences.sound {
        effects.extend(Sound::of(change, state.snapshot().status).map(Effect::PlaySound));
    }
    // Any other alert stays until it is dismissed, because a player who moves fast would miss it.
    state.alert.take_if(|alert| matches!(alert, Alert::BadAddress(_) | Alert::GameIsGone));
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
    // The way back to a review lasts only until the next game begins.
    if tally.moves == 0
        && state.playing.run().game.start().position.is_none()
        && std::mem::take(&mut state.has_review)
    {
        effects.push(Effect::ForgetReview);
    }
}
