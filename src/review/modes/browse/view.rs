use engine::Direction::{Left, Right};
use leptos::prelude::*;

use super::BrowseMsg;
use super::chart::Chart;
use super::summary::Summary;
use super::timeline::Stages;
use crate::components::{Button, Icon, Picker};
use crate::review::model::messages::Msg;
use crate::review::model::session::SPEEDS;
use crate::review::model::state::{Mode, ModeInput, ReviewState, ReviewStore};
use crate::review::modes::drill::DrillMsg;
use crate::review::modes::drill::view::BackToDrill;
use crate::review::view::parts::{Part, PlayFromHereButton};
use crate::text::t;

pub fn view(part: Part) -> Option<AnyView> {
    match part {
        Part::Lead => Some(view! { <Summary /> }.into_any()),
        Part::MainButtons => Some(view! { <MainButtons /> }.into_any()),
        Part::OtherButtons => Some(view! { <OtherButtons /> }.into_any()),
        Part::Chart => Some(view! { <Chart /> }.into_any()),
        Part::Below => Some(view! { <Stages /> }.into_any()),
        _ => None,
    }
}

/// The rest of the game's buttons are in More.
#[component]
fn MainButtons() -> impl IntoView {
    let store = expect_context::<ReviewStore>();
    let playing = store.select(|state| state.session.playback.playing);
    let in_game = store.select(ReviewState::is_browsing);
    let reviewed = store.select(|state| state.session.review.is_some());
    let has_summary = store.select(|state| state.session.has_summary());
    let speed = store.select(|state| state.session.playback.speed);
    let way_back = store.select(|state| match &state.mode {
        Mode::WhatIf(_) if state.session.place().moves == 0 => Some(t!(back_to_start)),
        Mode::WhatIf(_) => {
            Some(t!(back_to_move, number = state.session.place().number_of_next(state.session.at)))
        }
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
        <Show when=move || playing.get() || !reviewed.get()>
            <Button
                on_press=store.sends(BrowseMsg::TogglePlayback)
                label=Signal::derive(move || if playing.get() { t!(pause) } else { t!(play) })
                class="wordless"
                name="play"
            >
                {move || if playing.get() { Icon::PAUSE } else { Icon::PLAY }.view()}
            </Button>
        </Show>
        <Button
            on_press=store.sends(ModeInput::Step(1))
            label=t!(step_forward)
            icon=Icon::arrow(Right)
            class="wordless"
            name="step-forward"
        />
        <Show when=move || playing.get()>
            <Picker
                label=t!(playback_speed)
                options=SPEEDS.map(|speed| (speed, t!(moves_a_second, moves = speed))).into()
                chosen=speed
                on_choose=Callback::new(move |speed| store.dispatch(BrowseMsg::SetSpeed(speed)))
            />
        </Show>
        <Show when=move || in_game.get() && !reviewed.get()>
            <Button
                on_press=store.sends(BrowseMsg::Review)
                label=t!(review)
                icon=Icon::REVIEW
                class="primary wide"
                name="review"
            />
        </Show>
        <Show when=move || in_game.get() && reviewed.get() && !playing.get()>
            <Button
                on_press=store.sends(BrowseMsg::NextMistake)
                label=t!(next_mistake)
                class="wide needs-mistake"
            />
        </Show>
        <Show when=move || !in_game.get()>
            <Button on_press=store.sends(Msg::Leave) label=way_back class="primary wide" />
        </Show>
        <Show when=move || in_game.get() && has_summary.get()>
            <Button on_press=store.sends(BrowseMsg::ShowSummary) label=t!(summary) class="to-summary" />
        </Show>
    }
}

/// A lone board has no moves to go through, so these two are what it is for.
#[component]
fn OtherButtons() -> impl IntoView {
    let store = expect_context::<ReviewStore>();
    let is_lone_board =
        store.select(|state| state.session.recording.is_some() && state.session.place().moves == 0);
    view! {
        <BackToDrill class="" />
        <Show when=move || is_lone_board.get()>
            <PlayFromHereButton />
            <Button on_press=store.sends(DrillMsg::Start) label=t!(drill) />
        </Show>
    }
}
