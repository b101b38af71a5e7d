use leptos::prelude::*;

use super::{PracticeMsg, scene};
use crate::components::{Button, Sentence};
use crate::review::model::state::ReviewStore;
use crate::review::modes::browse::BrowseMsg;
use crate::review::modes::drill::view::BackToDrill;
use crate::review::text::summary;
use crate::review::view::parts::{CoachSwitch, Part, PlayAgainButton};
use crate::text::{coach, t};

pub fn view(part: Part) -> Option<AnyView> {
    match part {
        Part::Lead => Some(view! { <Lead /> }.into_any()),
        Part::MainButtons => Some(view! { <Buttons /> }.into_any()),
        Part::OtherButtons => Some(view! { <AfterPractice /> }.into_any()),
        _ => None,
    }
}

fn select_ended() -> Memo<bool> {
    expect_context::<ReviewStore>()
        .select(|state| state.mode.practice().is_some_and(|practice| practice.ended))
}

/// Says which puzzle this is and, at the end, what to take into the next game.
#[component]
fn Lead() -> impl IntoView {
    let store = expect_context::<ReviewStore>();
    let ended = select_ended();
    let title = store.select(|state| match (state.mode.practice(), state.session.focus()) {
        (Some(practice), Some(focus)) if practice.ended => {
            t!(next_game_focus, title = coach().habit_title(focus.habit))
        }
        (practice, _) => practice.map(scene::title).unwrap_or_default(),
    });
    let advice = store.select(|state| summary::advice(&state.session));
    view! {
        <div class="card lead cluster">
            <h2 prop:textContent=title></h2>
            <Sentence words=Signal::derive(move || advice.get().filter(|_| ended.get())) />
        </div>
    }
}

#[component]
fn Buttons() -> impl IntoView {
    let store = expect_context::<ReviewStore>();
    let ended = select_ended();
    let has_review = store.select(|state| !state.session.reviews_a_try() || state.session.review.is_some());
    let revealed = store.select(|state| state.mode.practice().is_some_and(|practice| practice.revealed));
    view! {
        <Show when=move || ended.get() && !has_review.get()>
            <BackToDrill class="primary" />
        </Show>
        <Show when=move || ended.get() && has_review.get()>
            <Button on_press=store.sends(BrowseMsg::ShowSummary) label=t!(back_to_review) />
            <PlayAgainButton is_main=true />
        </Show>
        <Show when=move || !ended.get()>
            <Button on_press=store.sends(PracticeMsg::Finish) label=t!(finish) />
        </Show>
        <Show when=move || !ended.get() && revealed.get()>
            <Button on_press=store.sends(PracticeMsg::Next) label=t!(next) class="primary wide" once=true />
        </Show>
        <Show when=move || !ended.get() && !revealed.get()>
            <Button on_press=store.sends(PracticeMsg::ShowAnswer) label=t!(show_answer) />
            <Button on_press=store.sends(PracticeMsg::Next) label=t!(skip) once=true />
        </Show>
    }
}

#[component]
fn AfterPractice() -> impl IntoView {
    let store = expect_context::<ReviewStore>();
    let ended = select_ended();
    let has_mistakes = store.select(|state| state.session.mistakes().next().is_some());
    view! {
        <Show when=move || ended.get()>
            <CoachSwitch />
        </Show>
        <Show when=move || ended.get() && has_mistakes.get()>
            <Button on_press=store.sends(PracticeMsg::StartAll) label=t!(practise_all) />
        </Show>
    }
}
