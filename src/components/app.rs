use leptos::prelude::*;

use super::controls::Controls;
use super::dialog::Dialogs;
use super::tools::{Notes, Tools};
use super::{Alert, Board, Scoreboard, StatusLine};
use crate::coach::Assistant;
use crate::input::keyboard;
use crate::reactive::text;
use crate::store::Store;

/// The first screen, apart from the title, which the HTML holds.
#[component]
pub fn App(store: Store, assistant: Assistant) -> impl IntoView {
    let stage = text(move || match assistant.advised() {
        Some(direction) => format!("stage advise {}", direction.name()),
        None => "stage".into(),
    });
    view! {
        <Scoreboard scene=store.scene best="Best this visit" />
        <Alert alert=store.notices.alert />
        <div class=stage on:keydown=move |event| keyboard::press(&event, store, assistant)>
            <Board scene=store.scene name="2048 board" />
            <Dialogs store />
        </div>
        <Controls store assistant />
        <div class="extras">
            <Tools store assistant />
            <Notes store assistant />
        </div>
        <StatusLine status=store.notices.status />
    }
}
