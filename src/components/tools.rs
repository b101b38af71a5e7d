//! What goes beyond the classic game: one quiet row, and the lines that answer it.

use leptos::prelude::*;
use wasm_bindgen::JsCast;
use web_sys::HtmlInputElement;

use super::{Button, Sentence, Toggle};
use crate::browser;
use crate::coach::{Assistant, Pace};
use crate::page::share;
use crate::reactive::{flag, text};
use crate::store::Store;

#[component]
pub fn Tools(store: Store, assistant: Assistant) -> impl IntoView {
    let more = RwSignal::new(String::from("false"));
    let toggle_more = move |_| more.set(if more.get_untracked() == "true" { "false" } else { "true" }.into());
    let pace = move |(pace, name)| {
        let pressed = flag(move || assistant.pace() == pace);
        view! { <Toggle name class="autoplay" pressed press=move || assistant.set_pace(pace) /> }
    };
    view! {
        <div class="tools">
            <Button name="Hint" press=move || assistant.hint() />
            <Toggle name="Autoplay" class="autoplay" pressed=flag(move || assistant.is_playing()) press=move || assistant.toggle_autoplay() />
            <Button name="Copy link" press=move || share::copy_run(store) />
            <a class="button" href="replay/" data-replay="">"Replay"</a>
            <button type="button" class="more" aria-expanded=more on:click=toggle_more>"More"</button>
            <div class="drawer">
                <Button name="Copy challenge" press=move || share::copy_challenge(store) />
                <Button name="Copy position" press=move || share::copy_position(store) />
            </div>
            <div class="paces" role="group" aria-labelledby="pace">
                <span id="pace">"Autoplay speed"</span>
                {Pace::NAMED.into_iter().map(pace).collect_view()}
            </div>
        </div>
    }
}

#[component]
pub fn Notes(store: Store, assistant: Assistant) -> impl IntoView {
    let notices = store.notices;
    let link = notices.link;
    let class = text(move || {
        let failed = if assistant.has_failed() { " failed" } else { "" };
        let silent = notices.note.read().is_empty() && assistant.advice.read().is_empty();
        let answering = if silent { "" } else { " answering" };
        format!("notes{failed}{answering}{}", if link.read().is_empty() { "" } else { " linked" })
    });
    let retry = move || {
        assistant.retry();
        browser::focus_board();
    };
    let select_all = |event: web_sys::FocusEvent| {
        if let Some(field) = event.target() {
            field.unchecked_into::<HtmlInputElement>().select();
        }
    };
    view! {
        <div class=class>
            <p class="hint" data-testid="hint" prop:textContent=assistant.advice></p>
            <Sentence class="note" words=notices.note />
            <input aria-label="Link to copy" readonly prop:value=link on:focus=select_all />
            <Button name="Retry" class="retry" press=retry />
            <p class="motto">"Join equal tiles to reach 2048. " <a href="#how-to-play">"How to play"</a></p>
        </div>
    }
}
