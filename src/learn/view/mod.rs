//! The components of Learn.

mod buttons;
mod dialog;
mod list;
mod screen;

use leptos::prelude::*;

pub use self::list::List;
use self::screen::Screen;
use super::model::{self, Command, LearnStore};
use super::text;
use crate::components::{Alert, LinkToCopy, StatusLine};

/// The list, and the lesson or puzzle that takes its place.
#[component]
pub fn LivePage() -> impl IntoView {
    let announcement = expect_context::<LearnStore>().select(|state| state.announcement.clone());
    view! {
        <Refusal />
        <List />
        <Screen />
        <StatusLine words=move || text::announcement(&announcement.read().what) />
    }
}

#[component]
fn Refusal() -> impl IntoView {
    let store = expect_context::<LearnStore>();
    let alert = store.select(|state| Some((state.alert.clone()?, state.course.puzzles.len())));
    move || {
        let (alert, puzzles) = alert.get()?;
        let words = text::alert(&alert, puzzles);
        let link = if let model::Alert::CopyRefused(link) = alert { Some(link) } else { None };
        Some(view! {
            <Alert words on_dismiss=store.sends(Command::DismissAlert)>
                {link.map(|link| view! { <LinkToCopy link /> })}
            </Alert>
        })
    }
}
