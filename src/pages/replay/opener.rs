use leptos::html::Textarea;
use leptos::prelude::*;
use web_sys::HtmlInputElement;

use super::action::Action;
use crate::effects::replay::read_file;
use crate::model::replay::Msg;
use crate::store::ReplayStore;

/// The ways in and out: a chosen file, pasted text, and a saved file.
#[component]
pub fn Opener() -> impl IntoView {
    let store = expect_context::<ReplayStore>();
    let choose = move |event| {
        let field: HtmlInputElement = event_target(&event);
        if let Some(file) = field.files().and_then(|files| files.get(0)) {
            read_file(file, move |msg| store.dispatch(msg));
        }
        // Lets the same file be chosen again.
        field.set_value("");
    };
    let pasted = NodeRef::<Textarea>::new();
    let open_pasted = move |_| {
        if let Some(field) = pasted.get_untracked() {
            store.dispatch(Msg::FileRead(field.value().into_bytes()));
        }
    };
    view! {
        <section id="open" class="opener">
            <h2>"Open or save a game"</h2>
            <label>"Choose a replay file, or drop one on this page" <input type="file" on:change=choose /></label>
            <label>
                "Or paste a link, a replay or a board"
                <textarea node_ref=pasted rows="3" spellcheck="false" autocapitalize="off"></textarea>
            </label>
            <div class="choices">
                <button type="button" on:click=open_pasted>"Open"</button>
                <Action msg=Msg::Save label="Save as Verse file" />
            </div>
        </section>
    }
}
