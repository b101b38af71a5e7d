//! The modes of the review board. Each folder has its own state, messages, update, keys and view.
//! `docs/how-to.md` says how to add one.

mod buttons;
mod comments;
pub mod drill;
mod entry;
pub mod game;
pub mod games;
mod line;
pub mod practice;
pub mod set_up;
#[cfg(test)]
pub mod template;
pub mod what_if;

use leptos::prelude::*;

use self::entry::Entry;
pub use self::entry::{Part, ReplayStore};
use crate::model::replay::ReplayState;

/// Where two modes fill the same part of the page, they do so in this order.
const MODES: &[Entry] =
    &[game::ENTRY, what_if::ENTRY, practice::ENTRY, set_up::ENTRY, drill::ENTRY, games::ENTRY];

/// Returns the replay page's state before a game is open.
pub fn new_state() -> ReplayState {
    ReplayState::new(game::GameMode::default(), |state, opening, effects| {
        MODES.iter().filter_map(|mode| mode.open).for_each(|open| open(state, opening, effects));
    })
}

/// What the open mode puts in one part of the page.
#[component]
pub fn ModeView(part: Part) -> impl IntoView {
    let store = expect_context::<ReplayStore>();
    let view_of = |mode: &'static Entry| {
        let is_shown = store.select(|state| state.shows(mode.name));
        move || is_shown.get().then(|| (mode.view)(part))
    };
    MODES.iter().map(view_of).collect_view()
}

/// Returns the entries of the list of keys at the foot of the page.
pub fn mode_keys() -> impl IntoView {
    let entry = |mode: &Entry| {
        view! {
            <dt>{(mode.title)()}</dt>
            <dd>{(mode.keys)()}</dd>
        }
    };
    MODES.iter().map(entry).collect_view()
}
