use leptos::prelude::*;

use super::GameStore;
use super::below::BelowBoard;
use super::controls::Controls;
use super::stage::Stage;
use super::toolbar::Toolbar;
use crate::components::{Scoreboard, StatusLine};
use crate::model::game::{GameState, Panel};
use crate::text::{self, t};

/// A hint of this many characters fits beside the up button on a small phone.
const SHORT_HINT: usize = 100;

/// The first screen. `style/game.css` arranges it.
#[component]
pub fn Screen() -> impl IntoView {
    let store = expect_context::<GameStore>();
    let keyboard_used = store.select(|state| state.keyboard_used);
    let below = store.select(room_below);
    let announcement = store.select(|state| state.announcement.clone());
    view! {
        <div class="screen" class:keyboard=keyboard_used data-below=below data-first-screen>
            <h1 translate="no">"2048"</h1>
            <Scoreboard
                tally=store.select(|state| state.snapshot().tally)
                turn=store.select(|state| state.turn)
                best=store.select(|state| state.visit.best())
                best_label=t!(best_label)
            />
            <Stage />
            <Toolbar />
            <BelowBoard />
            <Controls />
            <StatusLine words=move || text::game::announcement(&announcement.read().what) />
        </div>
    }
}

/// Names what an upright screen must make room for below the board.
fn room_below(state: &GameState) -> Option<&'static str> {
    match state.panel {
        Some(Panel::More) if !state.autoplay => Some("tall-panel"),
        Some(_) => Some("panel"),
        None if state.alert.is_some() => Some("long-message"),
        None => state.hint().is_some_and(|hint| hint.words.len() > SHORT_HINT).then_some("long-message"),
    }
}
