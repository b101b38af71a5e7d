//! Changing sentences. Each is replaced whole, because browser translation swaps out text nodes.

use leptos::prelude::*;

#[component]
pub fn Sentence(
    words: Memo<String>,
    #[prop(optional)] class: &'static str,
    #[prop(optional)] role: Option<&'static str>,
    #[prop(optional)] test_id: Option<&'static str>,
) -> impl IntoView {
    view! { <p class=class role=role data-testid=test_id prop:textContent=words></p> }
}

/// What a screen reader says.
#[component]
pub fn StatusLine(
    /// Changes with each announcement, even if the words do not.
    count: Memo<u32>,
    words: impl Fn() -> String + Send + Sync + 'static,
) -> impl IntoView {
    // A screen reader skips a status that has not changed, such as a second blocked move.
    let words = Memo::new(move |last: Option<&String>| {
        count.get();
        let words = words();
        if last == Some(&words) { words + "\u{A0}" } else { words }
    });
    view! { <Sentence class="unseen" role="status" words /> }
}
