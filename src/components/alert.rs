//! What a page says when something was refused or has failed.

use leptos::prelude::*;
use web_sys::{FocusEvent, HtmlInputElement};

use super::button::Button;
use super::icon::Icon;
use super::live::Sentence;
use crate::text::t;

/// A refusal or a failure. Its children offer a way out, such as Retry.
#[component]
pub fn Alert(
    words: String,
    #[prop(optional)] on_dismiss: Option<Callback<()>>,
    #[prop(optional)] children: Option<Children>,
) -> impl IntoView {
    let dismiss =
        |on_press| view! { <Button on_press label=t!(dismiss) icon=Icon::CLOSE class="quiet wordless" /> };
    view! {
        <div class="alert">
            {on_dismiss.map(dismiss)} <Sentence role="alert" words /> {children.map(|children| children())}
        </div>
    }
    .into_any()
}

/// A link for the player to copy by hand. A press selects all of it.
#[component]
pub fn LinkToCopy(link: String) -> impl IntoView {
    let select = |event: FocusEvent| event_target::<HtmlInputElement>(&event).select();
    view! { <input aria-label=t!(link_to_copy) readonly prop:value=link on:focus=select /> }
}

/// Says that the coach has answered without an endgame's table, and offers to fetch that again.
#[component]
pub fn MissingTableNote(
    /// The percentage of the table that has arrived, after a press on Retry.
    loading: Memo<Option<u8>>,
    on_retry: Callback<()>,
) -> impl IntoView {
    let words = Signal::derive(move || {
        Some(
            loading
                .get()
                .map_or_else(|| t!(rough), |percent| t!(loading_coach, percent = u32::from(percent))),
        )
    });
    view! {
        <div class="rough">
            <Sentence words />
            <Button on_press=on_retry label=t!(retry) />
        </div>
    }
}
