//! Where the player is in the course, and what Learn suggests next.

use course::{Group, Lesson, Route};
use engine::Tile;

use super::activity::Activity;
use super::state::LearnState;
use crate::library::progress::{Daily, MOST_STARS};

/// The stored name of the question for the player's best tile. Its answer is 0 if it was skipped.
pub const BEST_TILE: &str = "best-tile";

/// What to do next. A lesson is given by its id.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Suggestion {
    Focus(String),
    FirstLesson(String),
    NextLesson(String),
    Today,
    MoreStars(String),
    Streak,
    Endgames,
}

impl Suggestion {
    pub fn route(&self) -> Route {
        match self {
            Self::Focus(id) | Self::FirstLesson(id) | Self::NextLesson(id) | Self::MoreStars(id) => {
                Route::lesson(id)
            }
            Self::Today => Route::Today,
            Self::Streak => Route::Streak,
            Self::Endgames => Route::Endgames,
        }
    }
}

/// Returns the group for the best tile that the player has made here, or has told us of.
pub fn level(LearnState { library, .. }: &LearnState) -> Group {
    let made = library.games.all().iter().filter_map(|game| game.largest).max();
    Group::after(made.map_or(0, Tile::value).max(library.progress.answer(BEST_TILE).unwrap_or(0)))
}

fn has_finished_a_game(state: &LearnState) -> bool {
    state.library.games.listed().any(|game| game.is_own() && game.is_over())
}

/// Only a stranger is asked: one who has finished no game and no lesson here.
pub fn asks_for_best_tile(state: &LearnState) -> bool {
    let library = &state.library;
    let is_known = library.progress.answer(BEST_TILE).is_some()
        || level(state) > Group::To512
        || has_finished_a_game(state)
        || state.course.lessons.iter().any(|lesson| library.progress.stars(&lesson.id) > 0);
    // The built page cannot know who reads it.
    state.asks_again || (!is_known && library.today > 0)
}

/// The open lesson leads to the next. Otherwise the focus comes first, and then the player's level.
pub fn suggestion(state: &LearnState) -> Suggestion {
    let (lessons, library, level) = (&state.course.lessons, &state.library, level(state));
    let stars = |lesson: &Lesson| library.progress.stars(&lesson.id);
    let open = state.activity.and_then(Activity::lesson);
    let cure = library.games.focus().filter(|_| open.is_none()).map(Route::teaching);
    let focus =
        lessons.iter().find(|lesson| Some(Route::lesson(&lesson.id)) == cure && stars(lesson) < MOST_STARS);
    let after_open = lessons.iter().skip(open.map_or(lessons.len(), |open| open + 1));
    // The first lesson teaches the rules, which such a player knows.
    let unknown = lessons.iter().skip(has_finished_a_game(state).into());
    let onward = after_open.chain(unknown.filter(|lesson| lesson.group >= level));
    let under = |least| onward.clone().find(|lesson| stars(lesson) < least).map(|lesson| lesson.id.clone());
    match (focus, under(1), under(MOST_STARS)) {
        (Some(focus), ..) => Suggestion::Focus(focus.id.clone()),
        (_, Some(id), _) if lessons.iter().all(|lesson| stars(lesson) == 0) => Suggestion::FirstLesson(id),
        (_, Some(id), _) => Suggestion::NextLesson(id),
        _ if !library.progress.daily(library.today).is_some_and(Daily::is_solved) => Suggestion::Today,
        (.., Some(id)) if open.is_none() => Suggestion::MoreStars(id),
        _ if level >= Group::To8192 => Suggestion::Endgames,
        _ => Suggestion::Streak,
    }
}
