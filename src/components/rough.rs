use leptos::prelude::*;

use super::button::Button;
use super::live::Sentence;
use crate::text::t;

/// Says that the coach has answered without an endgame's table, and offers to fetch that again.
#[component]
pub fn RoughNote(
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
