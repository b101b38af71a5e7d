//! Hint, Autoplay and remarks on moves: what the page asks of the coach, and does with its answers.

use coach::protocol::{Answer, Question, Reply};
use engine::{Direction, Slide, Status};

use super::command::{Pace, Task};
use super::lines;
use super::messages::Effect;
use super::notices::{Alert, Announcement, CoachNote, Confirmation};
use super::state::GameState;
use crate::model::coach::CoachMsg;

pub fn begin(state: &mut GameState, task: Task, effects: &mut Vec<Effect>) {
    clear_lines(state, effects);
    state.alert = None;
    match state.snapshot().status {
        Status::Paused => return state.tell(Confirmation::GameIsPaused),
        Status::Over => return state.tell(Confirmation::GameIsOver),
        Status::Playing => {}
    }
    (state.task, state.autoplay) = (Some(task), task == Task::Autoplay);
    ask(state, effects);
    if let Some(percent) = state.coach.loading() {
        say(state, CoachNote::Loading(percent));
    }
    if state.autoplay {
        state.announce(Announcement::AutoplayStarted);
        effects.push(Effect::KeepAwake(true));
    }
}

/// Loads the coach again, and gives only the help that the player is still waiting for.
pub fn retry(state: &mut GameState, effects: &mut Vec<Effect>) {
    state.alert = None;
    match (state.task, state.turn) {
        (Some(task), _) => begin(state, task, effects),
        (None, Some(turn)) if state.library.preferences.coach => ask_about(state, &turn.slide, effects),
        // Any question starts the download.
        (None, _) => {
            ask(state, effects);
            cancel_question(state, effects);
        }
    }
}

/// Notes that the player has gone on to something else. Retry then never starts Autoplay, and with
/// Coach on it brings back the remarks rather than a hint.
pub fn move_on(state: &mut GameState) {
    state.task.take_if(|task| *task == Task::Autoplay || state.library.preferences.coach);
}

pub fn ask(state: &mut GameState, effects: &mut Vec<Effect>) {
    cancel_question(state, effects);
    let board = state.snapshot().board;
    let question = if state.autoplay { Question::Move(board) } else { Question::Advice(board) };
    state.question = Some(state.coach.ask(question, effects));
}

/// Asks about a move that has been made already, so that the coach never delays a move.
pub fn ask_about(state: &mut GameState, slide: &Slide, effects: &mut Vec<Effect>) {
    // After a failure the page waits for Retry, rather than fetch the coach again at every move.
    if state.library.preferences.coach && state.alert != Some(Alert::CoachFailed) {
        state.question = Some(state.coach.ask(Question::Remark(slide.before, slide.direction), effects));
    }
}

fn ask_again(state: &mut GameState, effects: &mut Vec<Effect>) {
    match state.turn.filter(|_| lines::hint(state).is_none()) {
        Some(turn) => ask_about(state, &turn.slide, effects),
        None => ask(state, effects),
    }
}

/// Shows the coach's note, and has a screen reader say it.
fn say(state: &mut GameState, note: CoachNote) {
    state.announce(Announcement::Coach(note.clone()));
    state.coach_note = Some(note);
}

/// Clears the line below the board, and cancels any answer that would fill it again.
pub fn clear_lines(state: &mut GameState, effects: &mut Vec<Effect>) {
    (state.confirmation, state.coach_note) = (None, None);
    cancel_question(state, effects);
}

fn cancel_question(state: &mut GameState, effects: &mut Vec<Effect>) {
    if let Some(id) = state.question.take() {
        state.coach.cancel(id, effects);
    }
}

/// Handles a message from the coach. Returns the move that Autoplay should now make.
pub fn on_coach_message(
    state: &mut GameState,
    msg: CoachMsg<()>,
    effects: &mut Vec<Effect>,
) -> Option<Direction> {
    let redoes = state.coach.is_late_table(&msg) && lines::advice_lacks_table(state);
    state.coach.follow_download(&msg, effects);
    match msg {
        _ if redoes => ask_again(state, effects),
        CoachMsg::Failed => {
            cancel_question(state, effects);
            end_autoplay(state, effects);
            (state.coach_note, state.alert) = (None, Some(Alert::CoachFailed));
            if state.announcement.what == Announcement::AutoplayStarted {
                state.announce(Announcement::Nothing);
            }
        }
        CoachMsg::Reply(Reply::Loading(percent)) if state.question.is_some() => {
            state.coach_note = Some(CoachNote::Loading(percent));
        }
        CoachMsg::Reply(Reply::Answer(id, Answer::Move(direction))) if state.question == Some(id) => {
            state.question = None;
            return direction;
        }
        CoachMsg::Reply(Reply::Answer(id, Answer::Advice(Some(advice)))) if state.question == Some(id) => {
            state.question = None;
            state.note_advice(effects);
            say(state, CoachNote::Hint(advice.clone()));
            if lines::advice_lacks_table(state) {
                state.announce(Announcement::HintWithoutTable(advice.words));
            }
        }
        CoachMsg::Reply(Reply::Answer(id, Answer::Remark(words, is_mistake)))
            if state.question == Some(id) =>
        {
            state.question = None;
            state.note_advice(effects);
            let Some(words) = words else {
                state.coach_note = None;
                return None;
            };
            let note = CoachNote::Remark { words, is_mistake };
            // Only a mistake interrupts the move's announcement, and nothing interrupts a win or an ending.
            let has_won = matches!(state.announcement.what, Announcement::ChallengeBeaten(..));
            if is_mistake && state.is_playing() && !has_won {
                state.announce(Announcement::Coach(note.clone()));
            }
            state.coach_note = Some(note);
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
    effects.push(Effect::StartTimer(wait));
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

/// Ends Autoplay because the player did something. Returns whether it was on.
pub fn stop_autoplay(state: &mut GameState, effects: &mut Vec<Effect>) -> bool {
    let was_on = state.autoplay;
    if was_on {
        end_autoplay(state, effects);
        state.tell(Confirmation::AutoplayStopped);
    }
    was_on
}

pub fn end_autoplay(state: &mut GameState, effects: &mut Vec<Effect>) {
    if std::mem::take(&mut state.autoplay) {
        clear_lines(state, effects);
        effects.extend([Effect::StopTimer, Effect::KeepAwake(false)]);
    }
}
