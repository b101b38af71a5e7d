use leptos::prelude::*;

use super::messages::PracticeMsg;
use super::scene;
use super::state::Practice;
use crate::components::{Button, Sentence};
use crate::model::replay::Msg;
use crate::modes::entry::{Part, ReplayStore};
use crate::text::t;

pub fn view(part: Part) -> Option<AnyView> {
    match part {
        Part::Lead => Some(view! { <Lead /> }.into_any()),
        Part::MainButtons => Some(view! { <Buttons /> }.into_any()),
        _ => None,
    }
}

/// Says how practice works and, at its end, what to take from it.
#[component]
fn Lead() -> impl IntoView {
    let store = expect_context::<ReplayStore>();
    let title = store.select(|state| state.mode().map(scene::title).unwrap_or_default());
    let note = store.select(|state| match (state.mode::<Practice>(), state.session.lesson()) {
        (Some(practice), Some(lesson)) if practice.ended => t!(said_heading, heading = lesson.title()),
        _ => t!(practice_rules),
    });
    view! {
        <div class="card lead">
            <h2 prop:textContent=title></h2>
            <Sentence words=note />
        </div>
    }
}

#[component]
fn Buttons() -> impl IntoView {
    let store = expect_context::<ReplayStore>();
    let ended = store.select(|state| state.mode::<Practice>().is_some_and(|practice| practice.ended));
    let revealed = store.select(|state| state.mode::<Practice>().is_some_and(|practice| practice.revealed));
    view! {
        <Show when=move || ended.get()>
            <Button on_press=store.sends(PracticeMsg::Start) label=t!(practise_again) />
            <Button on_press=store.sends(Msg::Leave) label=t!(back_to_review) class="primary" />
        </Show>
        <Show when=move || !ended.get()>
            <Button on_press=store.sends(PracticeMsg::Finish) label=t!(finish) />
        </Show>
        <Show when=move || !ended.get() && revealed.get()>
            <Button on_press=store.sends(PracticeMsg::Next) label=t!(next) class="primary wide" />
        </Show>
        <Show when=move || !ended.get() && !revealed.get()>
            <Button on_press=store.sends(PracticeMsg::ShowAnswer) label=t!(show_answer) />
            <Button on_press=store.sends(PracticeMsg::Next) label=t!(skip) />
        </Show>
    }
}
