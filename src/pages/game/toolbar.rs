use engine::Status;
use leptos::prelude::*;

use crate::components::{Button, Icon, ReplayLink};
use crate::model::game::{Command, Panel};
use crate::store::GameStore;

/// What replaces a run or leads beyond it, far from the thumbs. It leaves out what a dialog offers.
#[component]
pub fn Toolbar() -> impl IntoView {
    let store = expect_context::<GameStore>();
    let can_bring_back = store.select(|state| state.visit.offer().is_some());
    let not_over = move || store.status.get() != Status::Over;
    view! {
        <div class="toolbar">
            <Show when=not_over>
                <Button command=Command::NewGame label="New Game" icon=Icon::NEW />
            </Show>
            <Button command=Command::Restart label="Restart" icon=Icon::RESTART class="restart" />
            <Show when=move || can_bring_back.get()>
                <Button command=Command::BringBack label="Bring back" icon=Icon::BRING_BACK class="bring-back" />
            </Show>
            <Show when=not_over>
                <ReplayLink label="Review" icon=Icon::REVIEW review=true />
            </Show>
            <Show when=move || store.status.get() == Status::Playing>
                <Button command=Command::TogglePanel(Panel::Share) label="Share" icon=Icon::SHARE />
            </Show>
            <Button command=Command::TogglePanel(Panel::More) label="More" icon=Icon::MORE />
        </div>
    }
}
