//! Learn. The replay page's wasm holds it too, so that it needs no download of its own.

mod controls;
mod dialog;
mod list;
mod screen;
mod stage;
#[cfg(test)]
mod tests;

use course::Course;
use leptos::prelude::*;
use leptos_meta::{Title, provide_meta_context};

use self::list::List;
use self::screen::Screen;
use crate::components::{Alert, LinkToCopy, StatusLine};
use crate::effects::{self, page};
use crate::input::{self, BoardFocus};
use crate::model::learn::{self, Command, LearnState};
use crate::store::Store;
use crate::text;

type LearnStore = Store<LearnState>;

/// Returns the course that the page carries, or `None` if this is another page.
pub fn course() -> Option<Course> {
    Course::from_text(&page::data("course")?)
}

/// Starts Learn in a browser.
pub fn start(course: Course) {
    page::mount(|| {
        provide_meta_context();
        let store = Store::provide(LearnState::new(course));
        input::listen(store, BoardFocus::provide());

        let send = move |msg| store.dispatch(msg);
        store.run_effects_with(effects::learn::runner(send));
        effects::learn::start(send);

        let title = store.select(text::learn::title);
        let announcement = store.select(|state| state.announcement.clone());
        view! {
            <Title text=move || title.get() />
            <Refusal />
            <List />
            <Screen />
            <StatusLine words=move || text::learn::announcement(&announcement.read().what) />
        }
    });
}

/// Returns the list, for the built page to show until the wasm arrives, and to a reader without scripts.
pub fn shell(course: Course) -> impl IntoView {
    Store::provide(LearnState::new(course));
    view! { <List /> }
}

#[component]
fn Refusal() -> impl IntoView {
    let store = expect_context::<LearnStore>();
    let alert = store.select(|state| Some((state.alert.clone()?, state.course.puzzles.len())));
    move || {
        let (alert, puzzles) = alert.get()?;
        let words = text::learn::alert(&alert, puzzles);
        let link = if let learn::Alert::CopyRefused(link) = alert { Some(link) } else { None };
        Some(view! {
            <Alert words on_dismiss=store.sends(Command::DismissAlert)>
                {link.map(|link| view! { <LinkToCopy link /> })}
            </Alert>
        })
    }
}
