//! Buttons that several modes show.

use leptos::prelude::*;

use super::entry::ReplayStore;
use crate::components::{Button, Icon};
use crate::model::replay::Msg;
use crate::text::t;

#[component]
pub fn LeaveButton() -> impl IntoView {
    let store = expect_context::<ReplayStore>();
    let label = store.select(|state| {
        let has_review = state.session.review.is_some() && state.session.place().moves > 0;
        if has_review { t!(back_to_review) } else { t!(close) }
    });
    view! { <Button on_press=store.sends(Msg::Leave) label /> }
}

#[component]
pub fn PlayFromHereButton() -> impl IntoView {
    let store = expect_context::<ReplayStore>();
    view! { <Button on_press=store.sends(Msg::PlayFromHere) label=t!(play_from_here) name="play-from-here" /> }
}

#[component]
pub fn PlayAgainButton(#[prop(into)] is_main: Signal<bool>) -> impl IntoView {
    let store = expect_context::<ReplayStore>();
    view! { <Button on_press=store.sends(Msg::PlayAgain) label=t!(play_again) class:primary=is_main /> }
}

/// Turns the game's Coach switch on or off.
#[component]
pub fn CoachSwitch() -> impl IntoView {
    let store = expect_context::<ReplayStore>();
    let pressed = store.select(|state| state.session.preferences.coach);
    view! { <Button on_press=store.sends(Msg::ToggleCoach) label=t!(coach_me) icon=Icon::COACH pressed /> }
}
