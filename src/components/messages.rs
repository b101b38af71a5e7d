//! Changing sentences. Each is replaced whole, because browser translation swaps out text nodes.

use leptos::prelude::*;

use super::Button;
use crate::browser;
use crate::reactive::Text;

#[component]
pub fn Sentence(class: &'static str, words: Text) -> impl IntoView {
    view! { <p class=class prop:textContent=words></p> }
}

#[component]
pub fn StatusLine(status: Text) -> impl IntoView {
    view! { <p class="unseen" role="status" prop:textContent=status></p> }
}

#[component]
pub fn Alert(alert: Text) -> impl IntoView {
    let dismiss = move || {
        alert.set(String::new());
        browser::focus_board();
    };
    move || {
        let words = alert.get();
        (!words.is_empty()).then(|| {
            view! {
                <div class="alert">
                    <p role="alert">{words}</p>
                    <Button name="Dismiss" press=dismiss />
                </div>
            }
        })
    }
}
