use engine::Direction::{Left, Right};
use leptos::prelude::*;

use super::BrowseMsg;
use super::chart::Chart;
use super::summary::Summary;
use super::timeline::Milestones;
use crate::components::{Button, Icon};
use crate::review::model::messages::Msg;
use crate::review::model::state::{Mode, ModeInput, ReviewState, ReviewStore};
use crate::review::modes::drill::view::DrillButton;
use crate::review::modes::practice::PracticeMsg;
use crate::review::view::parts::{Part, PlayFromHereButton};
use crate::text::t;

pub fn view(part: Part) -> Option<AnyView> {
    match part {
        Part::Lead => Some(view! { <Summary /> }.into_any()),
        Part::MainButtons => Some(view! { <MainButtons /> }.into_any()),
        Part::OtherButtons => Some(view! { <OtherButtons /> }.into_any()),
        Part::Chart => Some(view! { <Chart /> }.into_any()),
        Part::Below => Some(view! { <Milestones /> }.into_any()),
        _ => None,
    }
}

#[component]
fn MainButtons() -> impl IntoView {
    let store = expect_context::<ReviewStore>();
    let playing = store.select(|state| state.session.playback.playing);
    let in_game = store.select(ReviewState::is_browsing);
    let reviewed = store.select(|state| state.session.review.is_some());
    let way_back = store.select(|state| match &state.mode {
        Mode::WhatIf(what_if) => Some(t!(back_to_move, number = what_if.left_at)),
        _ => None,
    });
    view! {
        <Button
            on_press=store.sends(ModeInput::Step(-1))
            label=t!(step_back)
            icon=Icon::arrow(Left)
            class="wordless"
            name="step-back"
        />
        <Button
            on_press=store.sends(BrowseMsg::TogglePlayback)
            label=Signal::derive(move || if playing.get() { t!(pause) } else { t!(play) })
            icon=Signal::derive(move || if playing.get() { Icon::PAUSE } else { Icon::PLAY })
            class="wordless"
            name="play"
        />
        <Button
            on_press=store.sends(ModeInput::Step(1))
            label=t!(step_forward)
            icon=Icon::arrow(Right)
            class="wordless"
            name="step-forward"
        />
        <Show when=move || in_game.get() && !reviewed.get()>
            <Button
                on_press=store.sends(BrowseMsg::Review)
                label=t!(review)
                icon=Icon::REVIEW
                class="primary wide"
                name="review"
            />
        </Show>
        <Show when=move || in_game.get() && reviewed.get()>
            <Button
                on_press=store.sends(BrowseMsg::PreviousMistake)
                label=t!(previous_mistake)
                icon=Icon::PREVIOUS
                class="wordless needs-mistake"
            />
            <Button
                on_press=store.sends(BrowseMsg::NextMistake)
                label=t!(next_mistake)
                icon=Icon::NEXT
                class="wide onward needs-mistake"
            />
        </Show>
        <Show when=move || !in_game.get()>
            <Button on_press=store.sends(Msg::Leave) label=way_back class="primary wide" />
        </Show>
    }
}

#[component]
fn OtherButtons() -> impl IntoView {
    let store = expect_context::<ReviewStore>();
    let has_summary = store.select(|state| state.session.has_summary());
    let has_mistakes = store.select(|state| state.session.mistakes().next().is_some());
    view! {
        <Show when=move || has_summary.get()>
            <Button on_press=store.sends(BrowseMsg::ShowSummary) label=t!(summary) class="to-summary" />
        </Show>
        <Show when=move || has_mistakes.get()>
            <Button
                on_press=store.sends(PracticeMsg::Start)
                label=t!(practise_mistakes)
                class="primary to-summary"
            />
            <Button on_press=store.sends(PracticeMsg::StartAll) label=t!(practise_all) />
        </Show>
        <PlayFromHereButton />
        <DrillButton />
    }
}
