//! What a slip or a solved task changes: the activity, its bookmark and the stored progress.

use super::activity::{Activity, day_of};
use super::messages::Effect;
use super::state::LearnState;
use crate::library::days;
use crate::library::progress::{Achievement, Climb, Daily, Solving, stars_for};

pub fn keep(state: &mut LearnState, activity: Activity, effects: &mut Vec<Effect>) {
    state.activity = Some(activity);
    effects.push(bookmark(Some(activity)));
}

pub fn bookmark(resume_at: Option<Activity>) -> Effect {
    Effect::Bookmark(resume_at.and_then(Activity::bookmark))
}

/// This comes before the pause that shows the solved board, so that leaving during it loses nothing.
pub fn record_success(state: &mut LearnState, effects: &mut Vec<Effect>) {
    let solving = if state.has_slipped { Solving::Helped } else { Solving::Clean };
    record_puzzle(state, solving, effects);
    let next = following(state);
    effects.push(bookmark(next));
    match (state.activity, next) {
        (_, Some(Activity::Streak(climb))) => {
            state.library.achieve(Achievement::Climb(climb), effects);
            if climb.solved > state.library.progress.best_streak() {
                state.library.achieve(Achievement::Streak(climb.solved), effects);
            }
        }
        (Some(Activity::Exercise { lesson, slips, .. }), None) => state
            .library
            .achieve(Achievement::Stars(state.course.lessons[lesson].id.clone(), stars_for(slips)), effects),
        _ => {}
    }
    if let Some(date) = day(state) {
        let (before, is_today) = (state.library.progress.daily(date), date == state.library.today);
        let daily = match (before.is_none_or(Daily::is_clean), is_today) {
            (true, true) => Daily::Clean,
            (true, false) => Daily::CleanLate,
            (false, true) => Daily::Helped,
            (false, false) => Daily::HelpedLate,
        };
        if Some(daily) > before {
            state.library.achieve(Achievement::Daily(date, daily), effects);
        }
    }
}

/// Returns the task that comes by itself after this one is solved.
pub fn following(state: &LearnState) -> Option<Activity> {
    match state.activity? {
        Activity::Exercise { lesson, exercise, slips } if exercise + 1 < state.lesson()?.exercises.len() => {
            Some(Activity::Exercise { lesson, exercise: exercise + 1, slips })
        }
        Activity::Streak(climb) => {
            Some(Activity::Streak(Climb { solved: climb.solved.saturating_add(1), ..climb }))
        }
        _ => None,
    }
}

/// Counts a wrong move or a hint.
pub fn count_slip(state: &mut LearnState, effects: &mut Vec<Effect>) {
    state.has_slipped = true;
    if let Some(Activity::Exercise { lesson, exercise, slips }) = state.activity {
        keep(state, Activity::Exercise { lesson, exercise, slips: slips.saturating_add(1) }, effects);
    }
    if let Some(date) = day(state).filter(|&date| state.library.progress.daily(date).is_none()) {
        state.library.achieve(Achievement::Daily(date, Daily::Tried), effects);
    }
}

pub fn record_puzzle(state: &mut LearnState, solving: Solving, effects: &mut Vec<Effect>) {
    if let Some(pick) = state.activity.and_then(|activity| activity.pick(&state.course)) {
        let achieved = Achievement::Puzzle(pick.number() as u32, state.library.today, solving);
        state.library.achieve(achieved, effects);
    }
}

/// Returns the date whose puzzle is open, however it was reached.
fn day(state: &LearnState) -> Option<u32> {
    match state.activity? {
        Activity::Day(date) => Some(date),
        other => day_of(other.pick(&state.course)?, &state.course, state.library.today),
    }
}

/// Returns the result of the open day's puzzle if that is solved, and the days in a row that go with it.
pub fn day_result(state: &LearnState) -> Option<(Daily, u32)> {
    let Activity::Day(date) = state.activity? else { return None };
    // One that was solved a day early is played again, so that it can count on its day.
    let is_done = |daily: &Daily| daily.is_on_time() || (daily.is_solved() && date != state.library.today);
    Some((state.library.progress.daily(date).filter(is_done)?, days::in_a_row_to(&state.library, date)))
}
