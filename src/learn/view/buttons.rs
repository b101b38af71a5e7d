//! The buttons under the thumbs.

use leptos::prelude::*;

use crate::components::{Button, Controls, Icon, Sentence};
use crate::learn::model::{Activity, Command, LearnState, LearnStore};
use crate::text::t;

#[component]
pub fn TaskButtons() -> impl IntoView {
    let store = expect_context::<LearnStore>();
    let is_watching = store.select(|state| matches!(state.activity, Some(Activity::Demonstration { .. })));
    view! {
        <Show when=move || is_watching.get() fallback=Pad>
            <div class="choices start">
                <Button on_press=store.sends(Command::Next) label=t!(start_exercises) class="primary" />
                <Button on_press=store.sends(Command::Again) label=t!(watch_again) />
            </div>
        </Show>
    }
}

#[component]
fn Pad() -> impl IntoView {
    let store = expect_context::<LearnStore>();
    let has_help = store.select(|state| state.streak().is_none());
    let can_skip =
        store.select(|state| matches!(state.activity, Some(Activity::Streak(climb)) if !climb.has_skipped));
    let count = store.select(|state| {
        state.move_count().map(|(number, count)| t!(move_count, number = number, count = count))
    });
    view! {
        <Controls
            on_move=Callback::new(move |direction| store.dispatch(Command::Move(direction)))
            advised=store.select(LearnState::advised)
        >
            <Sentence class="count" words=count />
            <Show when=move || has_help.get()>
                <Button on_press=store.sends(Command::Again) label=t!(again) icon=Icon::RESTART pad=true />
                <Button on_press=store.sends(Command::Hint) label=t!(hint) icon=Icon::HINT pad=true />
            </Show>
            <Show when=move || can_skip.get()>
                <Button on_press=store.sends(Command::Skip) label=t!(skip) icon=Icon::LAST once=true />
            </Show>
        </Controls>
    }
}
