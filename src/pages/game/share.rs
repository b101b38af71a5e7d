use leptos::prelude::*;

use crate::components::{Button, Icon, Press};
use crate::model::game::{Command, LinkKind};
use crate::store::GameStore;

#[component]
pub fn SharePanel() -> impl IntoView {
    let store = expect_context::<GameStore>();
    let actions = [
        (Command::Copy(LinkKind::Run), "Copy link", Icon::LINK),
        (Command::Copy(LinkKind::Challenge), "Copy challenge", Icon::FLAG),
        (Command::Copy(LinkKind::Position), "Copy position", Icon::GRID),
        (
            Command::ShareResult,
            if store.peek(|state| state.can_share) { "Share result" } else { "Copy result" },
            Icon::SHARE,
        ),
    ];
    let button = |(command, label, icon)| view! { <Button command label icon press=Press::Click /> };
    view! {
        <div class="panel" role="group" aria-label="Share">
            <div class="actions">{actions.into_iter().map(button).collect_view()}</div>
        </div>
    }
    .into_any()
}
