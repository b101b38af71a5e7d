//! The switch for Remember on this device, its question, and the line that suggests it.

use leptos::prelude::*;

use crate::components::{Button, Icon, Sentence};
use crate::game::model::{Command, GameStore};
use crate::text::t;

#[component]
pub fn RememberSwitch() -> impl IntoView {
    let store = expect_context::<GameStore>();
    let pressed = store.select(|state| state.preferences.remember);
    let is_asking = store.select(|state| state.asks_to_forget);
    let about = store.select(|state| match (state.asks_to_forget, state.preferences.remember) {
        (true, _) => t!(forget_question),
        (false, true) if state.fails_to_remember() => t!(not_remembered),
        (false, true) => t!(remember_is_on),
        (false, false) => t!(remember_is_off),
    });
    let toggle = store.sends(Command::ToggleRemember);
    view! {
        <div class="link keeping">
            <Button on_press=toggle label=t!(remember) icon=Icon::SAVE pressed />
            <a class="button" href="replay/#games">
                {Icon::REVIEW.view()}
                <span>{t!(your_games)}</span>
            </a>
            <Sentence words=about />
        </div>
        <Show when=move || is_asking.get()>
            <div class="answers" role="group" aria-label=t!(forget_question)>
                <Button on_press=store.sends(Command::Forget) label=t!(forget) />
                <Button on_press=toggle label=t!(keep_remembering) />
            </div>
        </Show>
    }
}

#[component]
pub fn RememberSuggestion() -> impl IntoView {
    let store = expect_context::<GameStore>();
    view! {
        <div class="suggestion">
            <Sentence words=t!(suggest_remember) />
            <Button on_press=store.sends(Command::ToggleRemember) label=t!(remember) icon=Icon::SAVE />
            <Button
                on_press=store.sends(Command::DeclineRemember)
                label=t!(decline_remember)
                icon=Icon::CLOSE
                class="wordless"
            />
        </div>
    }
}
