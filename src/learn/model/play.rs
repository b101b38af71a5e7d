//! The course of one task: its moves, its hints, and what plays by itself.

use course::{Place, Refutation, Reply, Task};
use engine::{Direction, Turn};

use super::activity::Activity;
use super::attempt::{Attempt, Phase};
use super::messages::Effect;
use super::notices::{Announcement, Brief, Ending, Feedback};
use super::results::{count_slip, day_result, following, keep, record_puzzle, record_success};
use super::state::LearnState;
use crate::library::progress::{Achievement, Climb, Solving, stars_for};
use crate::model::Blocked;

/// A demonstration waits for its sentence to be read.
const READING_MS: u32 = 2500;
/// A move that plays by itself stays on the board for this long, and so does a solved task.
const MOVE_MS: u32 = 1200;
/// A streak has no dialog between its puzzles, so it waits for each sentence of the reason to be read.
const REASON_MS: u32 = 2200;
/// A move that comes this soon after a wrong one was planned before it, and is ignored.
const NOTICING_MS: u32 = 600;
/// The end of a wrong line stays for longer.
const HARM_MS: u32 = 1700;

pub fn open(state: &mut LearnState, activity: Activity, effects: &mut Vec<Effect>) {
    let follows_in_streak =
        matches!((state.activity, activity), (Some(Activity::Streak(_)), Activity::Streak(_)));
    state.has_slipped &= state.activity == Some(activity);
    keep(state, activity, effects);
    (state.ending, state.feedback, state.has_copied) = (None, Feedback::Nothing, false);
    if let Some(task) = state.task() {
        state.attempt = Attempt::at(task.start());
    } else if let Some(lesson) = state.lesson().cloned() {
        let start = Attempt::at(Place { board: lesson.demonstration.board, made: 0 });
        state.attempt =
            Attempt { phase: Phase::Demonstrating, queue: lesson.demonstration.turns().into(), ..start };
        state.feedback = Feedback::Caption(lesson.id);
        effects.push(Effect::StartTimer(READING_MS));
    }
    announce_brief(state, !follows_in_streak);
}

pub fn announce_brief(state: &mut LearnState, with_rules: bool) {
    let board = state.attempt.board;
    state.announcement.set(match (state.brief(), state.streak()) {
        (Some(Brief::InStreak(moves)), Some(solved)) => {
            Announcement::InStreak { solved, moves, board, with_rules }
        }
        (brief, _) => brief.map(|brief| Announcement::Brief(brief, board)).unwrap_or_default(),
    });
}

pub fn again(state: &mut LearnState, effects: &mut Vec<Effect>) {
    let Some(activity) = state.activity.filter(|_| state.attempt.phase != Phase::Solved) else { return };
    open(state, activity, effects);
    if state.attempt.phase == Phase::Demonstrating {
        effects.push(Effect::StartTimer(MOVE_MS));
    }
}

pub fn awaits_move(state: &LearnState) -> bool {
    state.attempt.phase == Phase::Solving
}

pub fn make_move(state: &mut LearnState, direction: Direction, effects: &mut Vec<Effect>) {
    // A player who has understood need not wait for the board to go back.
    if state.attempt.phase == Phase::Refuting && state.ending.is_none() {
        take_back(state);
    }
    let Some(task) = state.task().filter(|_| awaits_move(state)) else { return };
    state.has_copied = false;
    match task.reply(state.attempt.place, direction) {
        Some(Reply::Right(turn)) => accept(state, turn, task.length(), effects),
        Some(Reply::Wrong(refutation)) => refute(state, direction, refutation, task.length(), effects),
        None => {
            state.attempt.blocked = Some(Blocked::after(state.attempt.blocked, direction));
            // A hint stays, since it still holds.
            if !matches!(state.feedback, Feedback::LookAt(..) | Feedback::Swipe(_)) {
                state.feedback = Feedback::Blocked(direction);
            }
            state.announcement.set(Announcement::Blocked(direction, state.attempt.board));
        }
    }
}

fn accept(state: &mut LearnState, turn: Turn, length: usize, effects: &mut Vec<Effect>) {
    let place = state.attempt.place;
    let step = state.puzzle().and_then(|puzzle| puzzle.steps.get(place.made).cloned());
    let sentences = if step.as_ref().is_some_and(|step| step.lookalikes.len() == 1) { 2 } else { 1 };
    let is_last = place.made + 1 == length;
    state.attempt.show(turn);
    state.attempt.place = place.after(turn);
    state.feedback = Feedback::Right { step: step.map(|step| (place.board, step)), is_last };
    state.announcement.set(Announcement::Moved(turn, state.feedback.clone()));
    if is_last {
        state.attempt.phase = Phase::Solved;
        effects.push(Effect::StartTimer(if state.streak().is_some() {
            sentences * REASON_MS
        } else {
            MOVE_MS
        }));
        record_success(state, effects);
    }
}

fn refute(
    state: &mut LearnState,
    direction: Direction,
    refutation: Refutation,
    length: usize,
    effects: &mut Vec<Effect>,
) {
    let Refutation { turns, fault } = refutation;
    let is_last = state.attempt.place.made + 1 == length;
    let board = state.attempt.place.board;
    let wrong = |plays_on| Feedback::Wrong { board, direction, fault, is_last, plays_on };
    state.feedback = wrong(turns.len() > 1);
    // A screen reader does not say the moves that follow.
    state.announcement.set(Announcement::Feedback(wrong(false)));
    (state.attempt.phase, state.attempt.queue) = (Phase::Erred, turns.into());
    count_slip(state, effects);
    record_puzzle(state, Solving::Missed, effects);
    let step = state.puzzle().and_then(|puzzle| puzzle.steps.get(state.attempt.place.made).cloned());
    if let (Some(turn), Some(step)) = (state.attempt.show_next(), &step) {
        state.attempt.marked = step.at_fault(turn.slide).unwrap_or_default();
    }
    effects.push(Effect::StartTimer(NOTICING_MS));
    if let Some(Activity::Streak(climb @ Climb { solved, .. })) = state.activity {
        let is_best = solved > 0 && solved >= state.library.progress.best_streak();
        state.library.achieve(Achievement::Climb(Climb { is_over: true, ..climb }), effects);
        end(state, step.map(|step| Ending::Streak { solved, is_best, wrong: direction, board, step }));
    }
}

/// Ends the showing of a wrong move.
fn take_back(state: &mut LearnState) {
    state.attempt.go_back();
    if let Feedback::Wrong { plays_on, .. } = &mut state.feedback {
        *plays_on = false;
    }
}

/// The first press marks the tiles to look at, and the second gives the move.
pub fn hint(state: &mut LearnState, effects: &mut Vec<Effect>) {
    if state.is_wrong_move_shown() {
        state.attempt.go_back();
    }
    let place = state.attempt.place;
    let Some(hint) = state.task().filter(|_| awaits_move(state)).and_then(|task| task.hint(place)) else {
        return;
    };
    if !matches!(state.feedback, Feedback::Swipe(_)) {
        count_slip(state, effects);
    }
    let gives_move = matches!(state.feedback, Feedback::LookAt(..) | Feedback::Swipe(_));
    state.attempt.point_out(hint, gives_move);
    state.has_copied = false;
    state.feedback =
        if gives_move { Feedback::Swipe(hint.direction) } else { Feedback::LookAt(hint.cells, place.board) };
    state.announcement.set(Announcement::Feedback(state.feedback.clone()));
}

pub fn tick(state: &mut LearnState, effects: &mut Vec<Effect>) {
    match state.attempt.phase {
        _ if state.activity.is_none() => {}
        Phase::Solving | Phase::Ended => {}
        Phase::Demonstrating => {
            if let Some(turn) = state.attempt.show_next() {
                state.announcement.set(Announcement::Shown(turn));
                effects.push(Effect::StartTimer(MOVE_MS));
            }
        }
        Phase::Erred => {
            state.attempt.phase = Phase::Refuting;
            effects.push(Effect::StartTimer(pause(state) - NOTICING_MS));
        }
        Phase::Refuting if !state.attempt.queue.is_empty() => {
            state.attempt.show_next();
            effects.push(Effect::StartTimer(pause(state)));
        }
        Phase::Refuting if state.ending.is_some() => show_answer(state, state.attempt.place),
        Phase::Refuting => take_back(state),
        Phase::Solved => match following(state) {
            Some(next) => open(state, next, effects),
            None => finish(state),
        },
    }
}

/// Returns how long the latest move of a wrong line stays on the board.
fn pause(state: &LearnState) -> u32 {
    if state.attempt.queue.is_empty() { HARM_MS } else { MOVE_MS }
}

pub fn finish(state: &mut LearnState) {
    state.attempt.phase = Phase::Ended;
    if let Some(Activity::Exercise { slips, .. }) = state.activity {
        return end(state, Some(Ending::Lesson { stars: stars_for(slips) }));
    }
    explain_step(state, 0);
}

/// Explains one move of a solved puzzle on that move's own board. After the last comes the first again.
pub fn explain_step(state: &mut LearnState, step: usize) {
    let Some(puzzle) = state.puzzle() else { return };
    let made = step % puzzle.length();
    let Some((board, _)) = puzzle.line().nth(made) else { return };
    show_answer(state, Place { board, made });
    end(state, Some(Ending::Puzzle(puzzle, made, day_result(state))));
}

/// Puts back the board that a puzzle's explanation speaks of, with its answer.
fn show_answer(state: &mut LearnState, place: Place) {
    state.attempt.place = place;
    state.attempt.go_back();
    state.attempt.phase = Phase::Ended;
    if let Some(hint) = state.task().and_then(|task| task.hint(place)) {
        state.attempt.point_out(hint, true);
    }
}

fn end(state: &mut LearnState, ending: Option<Ending>) {
    state.announcement.set(ending.clone().map(Announcement::Ended).unwrap_or_default());
    state.ending = ending;
}
