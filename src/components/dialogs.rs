//! The two dialogs that lie on the board. They are not modal, so Restart and More stay in reach.

use leptos::prelude::*;

use super::button::{Button, Press};
use super::focus::BoardFocus;
use super::icon::Icon;
use super::live::Sentence;
use super::replay_link::ReplayLink;
use crate::model::game::{Command, Panel};
use crate::store::GameStore;
use crate::text;

/// The pause at the first 2048.
#[component]
pub fn ContinueDialog() -> impl IntoView {
    view! {
        <Dialog title="You made 2048!" class="dialog won">
            <Button command=Command::Continue label="Continue" icon=Icon::PLAY class="primary" press=Press::Sloppy />
        </Dialog>
    }
}

#[component]
pub fn GameOverDialog() -> impl IntoView {
    view! {
        <Dialog title="Game over" class="dialog">
            <ReplayLink label="Review" icon=Icon::REVIEW class="button primary" review=true />
            <Button command=Command::Undo label="Undo" icon=Icon::UNDO press=Press::Sloppy />
            <Button command=Command::NewGame label="New Game" icon=Icon::NEW />
        </Dialog>
    }
}

/// The result, then the dialog's own actions, then Share.
#[component]
fn Dialog(title: &'static str, class: &'static str, children: Children) -> impl IntoView {
    let store = expect_context::<GameStore>();
    let focus = expect_context::<BoardFocus>();
    // The focus follows only from the board. A button that was pressed by a key keeps it.
    Effect::new(move || {
        if focus.is_on_stage() {
            focus.give_back();
        }
    });
    let result = store.select(|state| text::board::result(state.snapshot().tally));
    view! {
        <div class=class role="dialog" aria-label=title tabindex="-1">
            <h2>{title}</h2>
            <Sentence class="result" words=result />
            <div class="choices">
                {children()}
                <Button command=Command::TogglePanel(Panel::Share) label="Share" icon=Icon::SHARE />
            </div>
            <div class="sparks" inner_html="<i></i>".repeat(12)></div>
        </div>
    }
    .into_any()
}
