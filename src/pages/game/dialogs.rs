//! The two dialogs that lie on the board. They are not modal, so Restart and More stay in reach.

use leptos::prelude::*;

use super::GameStore;
use super::replay_link::ReplayLink;
use super::share::ShareButton;
use crate::components::{Button, Icon, Sentence};
use crate::input::BoardFocus;
use crate::model::game::Command;
use crate::text::{self, t};

/// `style/dialog.css` sends each of these its own way.
const SPARKS: usize = 12;

/// The pause at the first 2048.
#[component]
pub fn ContinueDialog() -> impl IntoView {
    let store = expect_context::<GameStore>();
    view! {
        <Dialog title=t!(you_won) class="dialog won">
            <Button
                on_press=store.sends(Command::Continue)
                label=t!(continue_run)
                icon=Icon::PLAY
                class="primary"
                pad=true
            />
        </Dialog>
    }
}

#[component]
pub fn GameOverDialog() -> impl IntoView {
    let store = expect_context::<GameStore>();
    view! {
        <Dialog title=t!(game_over) class="dialog">
            <ReplayLink review=true class="button primary" />
            <Button on_press=store.sends(Command::Undo) label=t!(undo) icon=Icon::UNDO name="undo" pad=true />
            <Button
                on_press=store.sends(Command::NewGame)
                label=t!(new_game)
                icon=Icon::NEW
                name="new-game"
            />
        </Dialog>
    }
}

/// Shows the result, then the dialog's own actions, and then Share.
#[component]
fn Dialog(title: String, class: &'static str, children: Children) -> impl IntoView {
    let store = expect_context::<GameStore>();
    let focus = expect_context::<BoardFocus>();
    // The dialog takes the focus only from the board. A button that was pressed by a key keeps it.
    Effect::new(move || {
        if focus.is_on_stage() {
            focus.give_back();
        }
    });
    let result = store.select(|state| text::board::result(state.snapshot().tally));
    view! {
        <div class=class role="dialog" aria-label=title.clone() tabindex="-1">
            <h2>{title.clone()}</h2>
            <Sentence class="result" words=result />
            <div class="choices">{children()} <ShareButton /></div>
            <div class="sparks">{(0..SPARKS).map(|_| view! { <i></i> }).collect_view()}</div>
        </div>
    }
    .into_any()
}
