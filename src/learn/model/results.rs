//! What a slip or a solved task changes: the activity, its bookmark and the stored progress.

use super::activity::Activity;
use super::messages::Effect;
use super::state::LearnState;
use crate::library::progress::{Achievement, Daily, stars_for};

pub fn keep(state: &mut LearnState, activity: Activity, effects: &mut Vec<Effect>) {
    state.activity = Some(activity);
    effects.push(bookmark(Some(activity)));
}

pub fn bookmark(resume_at: Option<Activity>) -> Effect {
    Effect::Bookmark(resume_at.and_then(Activity::bookmark))
}

/// This comes before the pause that shows the solved board, so that leaving during it loses nothing.
pub fn record_success(state: &mut LearnState, effects: &mut Vec<Effect>) {
    match (state.activity, following(state)) {
        (_, Some(next)) => {
            effects.push(bookmark(Some(next)));
            if let Activity::Streak { solved, .. } = next
                && solved > state.library.progress.best_streak()
            {
                state.library.achieve(Achievement::Streak(solved), effects);
            }
        }
        (Some(Activity::Exercise { lesson, slips, .. }), None) => {
            effects.push(bookmark(None));
            state.library.achieve(
                Achievement::Stars(state.course.lessons[lesson].id.clone(), stars_for(slips)),
                effects,
            );
        }
        (Some(Activity::Today { date }), None) => match state.library.progress.daily(date) {
            None => state.library.achieve(Achievement::Daily(date, Daily::Clean), effects),
            Some(Daily::Tried) => state.library.achieve(Achievement::Daily(date, Daily::Helped), effects),
            Some(_) => {}
        },
        _ => {}
    }
}

/// Returns the task that comes by itself after this one is solved.
pub fn following(state: &LearnState) -> Option<Activity> {
    match state.activity? {
        Activity::Exercise { lesson, exercise, slips } if exercise + 1 < state.lesson()?.exercises.len() => {
            Some(Activity::Exercise { lesson, exercise: exercise + 1, slips })
        }
        Activity::Streak { seed, solved, has_skipped } => {
            Some(Activity::Streak { seed, solved: solved.saturating_add(1), has_skipped })
        }
        _ => None,
    }
}

pub fn count_slip(state: &mut LearnState, effects: &mut Vec<Effect>) {
    match state.activity {
        Some(Activity::Exercise { lesson, exercise, slips }) => {
            keep(state, Activity::Exercise { lesson, exercise, slips: slips.saturating_add(1) }, effects);
        }
        Some(Activity::Today { date }) if state.library.progress.daily(date).is_none() => {
            state.library.achieve(Achievement::Daily(date, Daily::Tried), effects);
        }
        _ => {}
    }
}
