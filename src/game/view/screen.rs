use leptos::prelude::*;

use super::below::BelowBoard;
use super::controls::Controls;
use super::stage::Stage;
use super::toolbar::Toolbar;
use crate::components::{Scoreboard, StatusLine};
use crate::game::model::GameStore;
use crate::game::text;
use crate::text::t;

/// The first screen. `style/game.css` arranges it.
#[component]
pub fn Screen() -> impl IntoView {
    let store = expect_context::<GameStore>();
    let keyboard_used = store.select(|state| state.keyboard_used);
    let halted = store.select(|state| !state.is_playing());
    let announcement = store.select(|state| state.announcement.clone());
    let best_label = store
        .select(|state| if state.preferences.remember { t!(best_label_remembered) } else { t!(best_label) });
    view! {
        <div class="screen" class:keyboard=keyboard_used class:halted=halted data-first-screen>
            <h1 translate="no">"2048"</h1>
            <Scoreboard
                tally=store.select(|state| state.snapshot().tally)
                turn=store.select(|state| state.turn)
                best=store.select(|state| state.visit.best())
                best_label
            />
            <Stage />
            <Toolbar />
            <BelowBoard />
            <Controls />
            <StatusLine words=move || text::announcement(&announcement.read().what) />
        </div>
    }
}
