//! Buttons that several modes show.

use leptos::prelude::*;

use super::entry::ReplayStore;
use crate::components::Button;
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
