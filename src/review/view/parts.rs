//! The parts of the page that a mode can fill, and the buttons that several modes show.

use leptos::prelude::*;

use crate::components::{Button, Icon};
use crate::review::model::messages::Msg;
use crate::review::model::state::ReviewStore;
use crate::text::t;

/// A part of the replay page that a mode can fill. `style/review.css` arranges them.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Part {
    /// The card at the head of the page.
    Lead,
    /// It lies over the board.
    OnBoard,
    /// The buttons beside the board.
    MainButtons,
    /// It lies between the board and the comment.
    Palette,
    /// The buttons after the comment.
    OtherButtons,
    /// It takes the height that is left on the first screen.
    Chart,
    /// It comes after the first screen.
    Below,
}

#[component]
pub fn LeaveButton() -> impl IntoView {
    let store = expect_context::<ReviewStore>();
    let label = store.select(|state| {
        let has_review = state.session.review.is_some() && state.session.place().moves > 0;
        if has_review { t!(back_to_review) } else { t!(close) }
    });
    view! { <Button on_press=store.sends(Msg::Leave) label /> }
}

#[component]
pub fn PlayFromHereButton() -> impl IntoView {
    let store = expect_context::<ReviewStore>();
    view! { <Button on_press=store.sends(Msg::PlayFromHere) label=t!(play_from_here) /> }
}

#[component]
pub fn PlayAgainButton(#[prop(into)] is_main: Signal<bool>) -> impl IntoView {
    let store = expect_context::<ReviewStore>();
    view! { <Button on_press=store.sends(Msg::PlayAgain) label=t!(play_again) class:primary=is_main /> }
}

/// Turns the game's Coach switch on or off.
#[component]
pub fn CoachSwitch() -> impl IntoView {
    let store = expect_context::<ReviewStore>();
    let pressed = store.select(|state| state.session.library.preferences.coach);
    view! {
        <Button
            on_press=store.sends(Msg::ToggleCoach)
            label=t!(coach_me)
            icon=Icon::COACH
            pressed
            class="quiet"
        />
    }
}
