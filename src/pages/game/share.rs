use leptos::prelude::*;

use super::GameStore;
use crate::components::{Button, Icon};
use crate::model::game::{Command, LinkKind, Panel};
use crate::text::t;

#[component]
pub fn ShareButton() -> impl IntoView {
    let store = expect_context::<GameStore>();
    view! {
        <Button
            on_press=store.sends(Command::TogglePanel(Panel::Share))
            label=t!(share)
            icon=Icon::SHARE
            name="share"
            expanded=store.select(|state| state.panel == Some(Panel::Share))
        />
    }
}

#[component]
pub fn SharePanel() -> impl IntoView {
    let store = expect_context::<GameStore>();
    let result = store.select(|state| if state.can_share { t!(share_result) } else { t!(copy_result) });
    view! {
        <div class="panel" role="group" aria-label=t!(share)>
            <div class="actions">
                <Button
                    on_press=store.sends(Command::Copy(LinkKind::Run))
                    label=t!(copy_link)
                    icon=Icon::LINK
                />
                <Button
                    on_press=store.sends(Command::Copy(LinkKind::Challenge))
                    label=t!(copy_challenge)
                    icon=Icon::FLAG
                />
                <Button
                    on_press=store.sends(Command::Copy(LinkKind::Position))
                    label=t!(copy_position)
                    icon=Icon::GRID
                />
                <Button on_press=store.sends(Command::ShareResult) label=result icon=Icon::SHARE />
            </div>
        </div>
    }
    .into_any()
}
