//! Sentences that change. Each is replaced whole, because browser translation swaps out text nodes.

use leptos::prelude::*;

#[component]
pub fn Sentence(
    /// Without words the element is empty, and takes no room.
    #[prop(into)]
    words: MaybeProp<String>,
    #[prop(optional)] class: &'static str,
    #[prop(optional)] role: Option<&'static str>,
    #[prop(optional)] test_id: Option<&'static str>,
) -> impl IntoView {
    view! {
        <p
            class=class
            role=role
            data-testid=test_id
            prop:textContent=move || words.get().unwrap_or_default()
        ></p>
    }
    .into_any()
}

/// What a screen reader says. It speaks each time that `words` wakes, even if they are the same.
#[component]
pub fn StatusLine(#[prop(into)] words: Signal<String>) -> impl IntoView {
    // A screen reader skips a status that has not changed, such as a second blocked move.
    let words = Memo::new(move |last: Option<&String>| {
        let words = words.get();
        if last == Some(&words) { words + "\u{A0}" } else { words }
    });
    view! { <Sentence class="unseen" role="status" words /> }
}
