use leptos::prelude::*;
use web_sys::{FocusEvent, HtmlInputElement};

use super::action::Action;
use crate::components::{Icon, Sentence};
use crate::effects::address::game_url;
use crate::model::replay::{Alert, Msg};
use crate::store::ReplayStore;
use crate::text;

/// A refusal. A game that has no Verse form comes with its link, as does a refusal to copy.
#[component]
pub fn AlertBox() -> impl IntoView {
    let store = expect_context::<ReplayStore>();
    let words = store.select(|state| state.alert.as_ref().map(text::replay::alert).unwrap_or_default());
    let fragment = store.select(|state| match &state.alert {
        Some(Alert::CannotSave(_, fragment) | Alert::CopyRefused(fragment)) => Some(fragment.clone()),
        _ => None,
    });
    let copied = store.select(|state| state.link_copied);
    let select = |event: FocusEvent| event_target::<HtmlInputElement>(&event).select();
    let offer = move |fragment: String| {
        view! {
            <div class="choices">
                <input aria-label="Link to copy" readonly value=game_url() + &fragment on:focus=select />
                <Action msg=Msg::CopyLink label="Copy link" />
                <span hidden=move || !copied.get()>"Copied"</span>
            </div>
        }
    };
    view! {
        <div class="alert">
            <Sentence role="alert" words />
            <Action msg=Msg::DismissAlert label="Dismiss" icon=Icon::CLOSE class="wordless" />
            {move || fragment.get().map(offer)}
        </div>
    }
}
