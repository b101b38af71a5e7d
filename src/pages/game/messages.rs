use leptos::html::Div;
use leptos::prelude::*;
use leptos::task::spawn_local;
use web_sys::{FocusEvent, HtmlInputElement, ScrollIntoViewOptions, ScrollLogicalPosition};

use super::more::MorePanel;
use super::share::SharePanel;
use crate::components::{Button, Icon, Press, Sentence};
use crate::model::game::{Alert, Command, GameState, Note, Panel};
use crate::store::GameStore;
use crate::text;

/// The one place for panels, hints, notes and alerts, so that none lies over a tile or a button.
#[component]
pub fn Messages() -> impl IntoView {
    let store = expect_context::<GameStore>();
    let sharing = store.select(|state| state.panel == Some(Panel::Share));
    let more = store.select(|state| state.panel == Some(Panel::More));
    let hint = store.select(|state| words_of_note(state, true));
    let odds = store.select(|state| state.hint().map(|hint| hint.odds.clone()).unwrap_or_default());
    let note = store.select(|state| words_of_note(state, false));
    let alert = store.select(words_of_alert);
    let challenge = store.select(|state| {
        let words = |to_beat| text::game::challenge(to_beat, state.visit.own_score());
        state.visit.score_to_beat().map(words).unwrap_or_default()
    });
    let busy = store.select(|state| state.panel.is_some() || state.note.is_some() || state.alert.is_some());
    // With very large text this place may be below the first screen. Its end holds the latest words.
    let end = NodeRef::<Div>::new();
    Effect::new(move || {
        let panels = [sharing, more].map(|open| open.get());
        let words = [hint, note, alert].map(|words| !words.get().is_empty());
        if let Some(end) = end.get().filter(|_| panels.contains(&true) || words.contains(&true)) {
            // A task of its own runs after the page has caught up.
            spawn_local(async move {
                let options = ScrollIntoViewOptions::new();
                options.set_block(ScrollLogicalPosition::Nearest);
                end.scroll_into_view_with_scroll_into_view_options(&options);
            });
        }
    });

    view! {
        <div
            class="messages"
            class:busy=move || busy.get()
            class:keys-lost=move || store.with(|state| state.keys_lost)
            data-messages=""
        >
            <Show when=move || sharing.get()>
                <SharePanel />
            </Show>
            <Show when=move || more.get()>
                <MorePanel />
            </Show>
            <Show when=move || store.with(|state| state.alert.is_some())>
                <AlertBox />
            </Show>
            <Sentence class="note hint" test_id="hint" words=hint />
            <Sentence class="odds" words=odds />
            <Sentence class="note" words=note />
            <Show when=move || store.with(|state| matches!(state.note, Some(Note::CopiedLongLink)))>
                <Button command=Command::SaveFile label="Save as a file" icon=Icon::SAVE press=Press::Click />
            </Show>
            <Show when=move || store.with(|state| matches!(state.note, Some(Note::CopyRefused(_))))>
                <LinkToCopy />
            </Show>
            <Sentence class="challenge" words=challenge />
            // A press here leaves the keys with the board, so that no line appears and moves the link.
            <div node_ref=end class="prompts" on:mousedown=|event| event.prevent_default() inner_html=include_str!("prompts.html")></div>
        </div>
    }
}

fn words_of_alert(state: &GameState) -> String {
    state.alert.as_ref().map(text::game::alert).unwrap_or_default()
}

/// The hint has an element of its own, apart from the other notes.
fn words_of_note(state: &GameState, hint: bool) -> String {
    let note = state.note.as_ref().filter(|note| matches!(note, Note::Hint(_)) == hint);
    note.map(text::game::note).unwrap_or_default()
}

#[component]
fn AlertBox() -> impl IntoView {
    let store = expect_context::<GameStore>();
    let words = store.select(words_of_alert);
    let can_retry = store.select(|state| matches!(state.alert, Some(Alert::CoachFailed)));
    view! {
        <div class="alert">
            <Sentence role="alert" words />
            <Show when=move || can_retry.get()>
                <Button command=Command::Retry label="Retry" />
            </Show>
            <Button command=Command::DismissAlert label="Dismiss" icon=Icon::CLOSE class="wordless" />
        </div>
    }
    .into_any()
}

/// The link that the clipboard refused. A press selects all of it, for copying by hand.
#[component]
fn LinkToCopy() -> impl IntoView {
    let link = expect_context::<GameStore>().select(|state| {
        if let Some(Note::CopyRefused(link)) = &state.note { link.clone() } else { String::new() }
    });
    let select = |event: FocusEvent| event_target::<HtmlInputElement>(&event).select();
    view! { <input aria-label="Link to copy" readonly prop:value=link on:focus=select /> }.into_any()
}
