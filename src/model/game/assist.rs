//! Hint, Autoplay and remarks on moves: what the page asks of the coach, and does with its answers.

use coach::protocol::{Answer, Question, Reply};
use engine::{Direction, Slide, Status};

use super::messages::{Effect, Pace, Panel, Timer};
use super::notices::{Alert, Announcement, Note};
use super::state::GameState;
use crate::model::coach::CoachMsg;

/// Asks for a hint, or starts Autoplay.
pub fn begin(state: &mut GameState, autoplay: bool, effects: &mut Vec<Effect>) {
    (state.note, state.alert) = (None, None);
    match state.snapshot().status {
        Status::Paused => return state.tell(Note::RunIsPaused),
        Status::Over => return state.tell(Note::RunIsOver),
        Status::Playing => {}
    }
    state.retry_autoplay = autoplay;
    ask(state, effects);
    if let Some(percent) = state.coach.loading() {
        state.tell(Note::LoadingCoach(percent));
    }
    if autoplay {
        state.autoplay = true;
        // Its speed and the way to stop it are there.
        (state.panel, state.listing_runs) = (Some(Panel::More), false);
        state.announce(Announcement::AutoplayStarted);
        effects.push(Effect::KeepAwake(true));
    }
}

pub fn ask(state: &mut GameState, effects: &mut Vec<Effect>) {
    cancel_question(state, effects);
    let board = state.snapshot().board;
    state.question = Some(state.coach.ask(Question::Advice(board), effects));
}

/// Asks about a move that has been made already, so that the coach never holds one up.
pub fn ask_about(state: &mut GameState, slide: &Slide, effects: &mut Vec<Effect>) {
    // After a failure it waits for Retry, rather than fetch again at every move.
    if state.preferences.coach && state.alert.is_none() {
        state.question = Some(state.coach.ask(Question::Remark(slide.before, slide.direction), effects));
        // It holds the place, so that the standing lines do not flash between remarks.
        state.note = Some(Note::Remark(String::new(), false));
    }
}

pub fn cancel_question(state: &mut GameState, effects: &mut Vec<Effect>) {
    if let Some(id) = state.question.take() {
        state.coach.cancel(id, effects);
    }
}

/// Takes in what the coach says, and gives the move that Autoplay should now make.
pub fn hear(state: &mut GameState, msg: CoachMsg<()>, effects: &mut Vec<Effect>) -> Option<Direction> {
    state.coach.follow_download(&msg, effects);
    match msg {
        CoachMsg::Failed => {
            cancel_question(state, effects);
            end_autoplay(state, effects);
            (state.note, state.alert) = (None, Some(Alert::CoachFailed));
        }
        CoachMsg::Reply(Reply::Loading(percent)) if state.question.is_some() => {
            state.note = Some(Note::LoadingCoach(percent));
        }
        CoachMsg::Reply(Reply::Answer(id, Answer::Advice(Some(advice)))) if state.question == Some(id) => {
            state.question = None;
            if state.autoplay {
                return Some(advice.direction);
            }
            state.tell(Note::Hint(advice));
        }
        CoachMsg::Reply(Reply::Answer(id, Answer::Remark(words, mistake))) if state.question == Some(id) => {
            state.question = None;
            let note = Note::Remark(words, mistake);
            // Only a mistake is worth talking over the move, and nothing is worth talking over its dialog.
            if mistake && state.snapshot().status == Status::Playing {
                state.announce(Announcement::Note(note.clone()));
            }
            state.note = Some(note);
        }
        CoachMsg::Reply(_) => {}
    }
    None
}

/// Sets the time for Autoplay's next move.
pub fn schedule(state: &GameState, effects: &mut Vec<Effect>) {
    let wait = match state.pace {
        Pace::Slow => 700,
        Pace::Normal => 180,
        Pace::Fast => 0,
    };
    effects.push(Effect::StartTimer(Timer::Autoplay, wait));
}

pub fn set_pace(state: &mut GameState, pace: Pace, effects: &mut Vec<Effect>) {
    if state.pace != pace {
        state.pace = pace;
        if state.autoplay && state.question.is_none() {
            schedule(state, effects);
        }
    }
    state.announce(Announcement::Pace(pace));
}

/// Ends Autoplay at the player's word, and gives whether it was on.
pub fn stop_autoplay(state: &mut GameState, effects: &mut Vec<Effect>) -> bool {
    let was_on = state.autoplay;
    if was_on {
        end_autoplay(state, effects);
        state.tell(Note::AutoplayStopped);
    }
    was_on
}

pub fn end_autoplay(state: &mut GameState, effects: &mut Vec<Effect>) {
    if std::mem::take(&mut state.autoplay) {
        cancel_question(state, effects);
        effects.extend([Effect::StopTimer(Timer::Autoplay), Effect::KeepAwake(false)]);
    }
}
