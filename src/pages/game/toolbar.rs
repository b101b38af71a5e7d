use engine::Status;
use leptos::prelude::*;

use super::GameStore;
use super::replay_link::ReplayLink;
use super::share::ShareButton;
use crate::components::{Button, Icon};
use crate::model::game::{Command, Panel};
use crate::text::t;

/// The buttons that replace a run or lead beyond it, far from the thumbs. Those that a dialog offers
/// are left out while it is open.
#[component]
pub fn Toolbar() -> impl IntoView {
    let store = expect_context::<GameStore>();
    let status = store.select(|state| state.snapshot().status);
    let can_bring_back = store.select(|state| state.visit.offer().is_some());
    view! {
        <div class="toolbar">
            <Show when=move || status.get() != Status::Over>
                <Button
                    on_press=store.sends(Command::NewGame)
                    label=t!(new_game)
                    icon=Icon::NEW
                    name="new-game"
                />
            </Show>
            <Button
                on_press=store.sends(Command::Restart)
                label=t!(restart)
                icon=Icon::RESTART
                class="restart"
                name="restart"
            />
            <Show when=move || can_bring_back.get()>
                <Button
                    on_press=store.sends(Command::BringBack)
                    label=t!(bring_back)
                    icon=Icon::BRING_BACK
                    class="bring-back"
                />
            </Show>
            <Show when=move || status.get() != Status::Over>
                <ReplayLink review=true />
            </Show>
            <Show when=move || status.get() == Status::Playing>
                <ShareButton />
            </Show>
            <Button
                on_press=store.sends(Command::TogglePanel(Panel::More))
                label=t!(more)
                icon=Icon::MORE
                name="more"
                expanded=store.select(|state| state.panel == Some(Panel::More))
            />
        </div>
    }
}
