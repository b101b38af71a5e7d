use leptos::html::Textarea;
use leptos::prelude::*;
use web_sys::HtmlInputElement;

use crate::components::Button;
use crate::review::effects::read_file;
use crate::review::model::messages::Msg;
use crate::review::model::state::{ReviewState, ReviewStore};
use crate::review::modes::set_up::SetUpMsg;
use crate::text::t;

/// Opens a chosen file or pasted text.
#[component]
pub fn Opener() -> impl IntoView {
    let store = expect_context::<ReviewStore>();
    let choose = move |event| {
        let field: HtmlInputElement = event_target(&event);
        if let Some(file) = field.files().and_then(|files| files.get(0)) {
            read_file(file, move |msg| store.dispatch(msg));
        }
        // This lets the same file be chosen again.
        field.set_value("");
    };
    let is_needed = store.select(ReviewState::is_empty);
    let pasted = NodeRef::<Textarea>::new();
    let open_pasted = Callback::new(move |()| {
        if let Some(field) = pasted.get_untracked() {
            store.dispatch(Msg::FileRead(field.value().into_bytes()));
        }
    });
    view! {
        <details id="opener" open=is_needed>
            <summary>{t!(opener_heading)}</summary>
            <div class="card opener stack">
                <label class="drop stack">{t!(choose_file)} <input type="file" on:change=choose /></label>
                <label class="stack">
                    {t!(paste_here)}
                    <textarea node_ref=pasted rows="3" spellcheck="false" autocapitalize="off"></textarea>
                </label>
                <div class="choices">
                    <Button on_press=open_pasted label=t!(open_pasted) class="primary" />
                    <Show when=move || is_needed.get()>
                        <Button on_press=store.sends(SetUpMsg::Start) label=t!(set_up_heading) />
                    </Show>
                </div>
            </div>
        </details>
    }
}
