//! The dialog that lies over the board. It is not modal, so Undo and Restart stay in reach.

use engine::Status;
use leptos::either::Either;
use leptos::prelude::*;

use super::continue_dialog::ContinueDialog;
use super::game_over_dialog::GameOverDialog;
use crate::browser;
use crate::store::Store;

const PAUSED: &str = "paused";
const OVER: &str = "over";

#[component]
pub fn Dialogs(store: Store) -> impl IntoView {
    let open = store.scene.text(|scene| {
        match scene.status {
            Status::Playing => "",
            Status::Paused => PAUSED,
            Status::Over => OVER,
        }
        .into()
    });
    move || {
        let open = open.get();
        // The focus follows only from the board or the last dialog. A button keeps it.
        if crate::IN_BROWSER && browser::focus_is_within(".stage") {
            let next = if open.is_empty() { ".board" } else { ".dialog button" };
            leptos::task::spawn_local(async move { browser::focus(next) });
        }
        match &*open {
            PAUSED => Some(Either::Left(view! { <ContinueDialog store /> })),
            OVER => Some(Either::Right(view! { <GameOverDialog store /> })),
            _ => None,
        }
    }
}
