//! What a slip or a solved task changes: the activity, its bookmark and the stored progress.

use super::activity::Activity;
use super::messages::Effect;
use super::progress::{Daily, Record, stars_for};
use super::state::LearnState;
use crate::library::records::List;

pub fn keep(state: &mut LearnState, activity: Activity, effects: &mut Vec<Effect>) {
    state.activity = Some(activity);
    effects.push(bookmark(state, Some(activity)));
}

/// The bookmark ends with the game's run, because a tab without storage would lose that at a reload.
pub fn bookmark(state: &LearnState, resume_at: Option<Activity>) -> Effect {
    let text = resume_at.and_then(Activity::bookmark).unwrap_or_default() + &state.way_back;
    Effect::Bookmark(Some(text).filter(|text| !text.is_empty()))
}

/// This comes before the pause that shows the solved board, so that leaving during it loses nothing.
pub fn record_success(state: &mut LearnState, effects: &mut Vec<Effect>) {
    match (state.activity, following(state)) {
        (_, Some(next)) => {
            effects.push(bookmark(state, Some(next)));
            if let Activity::Streak { solved, .. } = next
                && solved > state.progress.best_streak()
            {
                record(state, Record::Streak(solved), effects);
            }
        }
        (Some(Activity::Exercise { lesson, slips, .. }), None) => {
            effects.push(bookmark(state, None));
            record(state, Record::Stars(state.course.lessons[lesson].id.clone(), stars_for(slips)), effects);
        }
        (Some(Activity::Today { date }), None) => match state.progress.daily(date) {
            None => record(state, Record::Daily(date, Daily::Clean), effects),
            Some(Daily::Tried) => record(state, Record::Daily(date, Daily::Helped), effects),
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
        Some(Activity::Today { date }) if state.progress.daily(date).is_none() => {
            record(state, Record::Daily(date, Daily::Tried), effects);
        }
        _ => {}
    }
}

fn record(state: &mut LearnState, record: Record, effects: &mut Vec<Effect>) {
    let list = if matches!(record, Record::Stars(..)) { List::Lessons } else { List::Puzzles };
    effects.push(Effect::Record(list, record.line()));
    state.progress.add(record);
}
