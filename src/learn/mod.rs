//! Learn: the lessons and the puzzles.

mod effects;
mod model;
#[cfg(test)]
mod tests;
mod text;
mod view;

use course::Course;
use leptos::prelude::*;

use self::model::{LearnState, LearnStore};
use self::view::{List, LivePage};
use crate::boot::{self, Page};
use crate::browser::page;
use crate::frame::Frame;
use crate::input::BoardFocus;
use crate::library::{Connection, Library, Query};

/// The files in `locales/` that this page carries.
pub const WORDS: &[&str] = &["common", "study", "learn", "lessons", "coach"];

/// The id of the element that holds the course.
pub const COURSE: &str = "course";

pub fn start() {
    boot::start::<LearnState>();
}

impl Page for LearnState {
    const TO_GAME: &'static str = "../";

    fn new(library: Library) -> Self {
        let course = page::data(COURSE).and_then(|text| Course::from_text(&text)).unwrap_or_default();
        Self { library, ..Self::new(course) }
    }

    fn title(&self) -> String {
        text::title(self)
    }

    fn query() -> Query {
        Query::Progress
    }

    fn connect(store: LearnStore, _: BoardFocus, library: Connection) {
        effects::connect(store, library);
    }

    fn view() -> impl IntoView + 'static {
        view! { <LivePage /> }
    }
}

/// Returns the list, for the built page to show until the wasm arrives, and to a reader without scripts.
pub fn still(course: Course) -> impl IntoView {
    Frame::provide(LearnStore::new(LearnState::new(course)), LearnState::TO_GAME);
    BoardFocus::provide();
    view! { <List /> }
}
