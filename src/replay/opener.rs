use leptos::prelude::*;
use web_sys::HtmlInputElement;

use super::files;
use super::player::Player;
use crate::components::Button;

/// The ways in and out: a chosen file, pasted text, and a saved file.
#[component]
pub fn Opener(player: Player) -> impl IntoView {
    let choose = move |event| {
        let field: HtmlInputElement = event_target(&event);
        if let Some(file) = field.files().and_then(|files| files.get(0)) {
            files::open(player, &file);
        }
        // Lets the same file be chosen again.
        field.set_value("");
    };
    let pasted = NodeRef::<leptos::html::Textarea>::new();
    let open_pasted = move || {
        if let Some(field) = pasted.get_untracked() {
            files::show(player, field.value().as_bytes());
        }
    };
    view! {
        <section id="open" class="opener">
            <h2>"Open or save a game"</h2>
            <label>"Choose a replay file, or drop one on this page" <input type="file" on:change=choose /></label>
            <label>
                "Or paste a link or a Verse replay"
                <textarea node_ref=pasted rows="3" spellcheck="false" autocapitalize="off"></textarea>
            </label>
            <div class="choices">
                <Button name="Open" press=open_pasted />
                <Button name="Save as Verse file" press=move || files::save(player) />
            </div>
        </section>
    }
}
