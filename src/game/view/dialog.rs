//! Game over, and the frame that it shares with the pause. A dialog is not modal, so the tools stay in reach.

use leptos::prelude::*;

use super::replay_link::ReplayLink;
use super::share::SharePanel;
use super::toolbar::PanelButton;
use crate::components::{Button, Sentence, TileChip};
use crate::game::model::{Command, GameState, GameStore, Panel};
use crate::game::text;
use crate::input::BoardFocus;
use crate::text::{board, sentences, t};

#[component]
pub fn GameOverDialog() -> impl IntoView {
    let store = expect_context::<GameStore>();
    view! {
        <Dialog title=t!(game_over) class="dialog">
            <ReplayLink review=true class="button primary" />
            <Button on_press=store.sends(Command::Undo) label=t!(undo) />
            <Button on_press=store.sends(Command::NewGame) label=t!(new_game) />
        </Dialog>
    }
}

/// Shows the result, then the dialog's own actions with the main one first, and then Share.
#[component]
pub fn Dialog(title: String, class: &'static str, children: Children) -> impl IntoView {
    let store = expect_context::<GameStore>();
    let focus = expect_context::<BoardFocus>();
    // The dialog takes the focus only from the board. A button that was pressed by a key keeps it.
    Effect::new(move || {
        if focus.is_on_stage() {
            focus.give_back();
        }
    });
    let result = store.select(GameState::result);
    let is_sharing = store.select(|state| state.panel == Some(Panel::DialogShare));
    let best = Signal::derive(move || Some(text::best(&result.read())));
    let largest = move || result.read().snapshot.board.largest();
    let tile_label = move || t!(largest_tile, tile = board::contents(largest()));
    let score = Signal::derive(move || {
        Some(sentences([board::result(result.read().snapshot.tally), text::help(&result.read())]))
    });
    view! {
        <div class=class role="dialog" aria-label=title.clone() tabindex="-1">
            <div class="largest" role="img" aria-label=tile_label>
                {move || largest().map(|tile| view! { <TileChip tile /> })}
            </div>
            <div class="words">
                <h2>{title.clone()}</h2>
                <Sentence class="result" words=score />
                <Sentence class="news" words=Signal::derive(move || Some(text::news(&result.read()))) />
                <Sentence class="best" words=best />
            </div>
            <div class="choices">{children()} <PanelButton panel=Panel::DialogShare /></div>
        </div>
        // This panel follows its button, so that Tab leads into it.
        <Show when=move || is_sharing.get()>
            <div class="popover from-dialog">
                <SharePanel />
            </div>
        </Show>
    }
    .into_any()
}
