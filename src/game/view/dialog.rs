//! Game over, and the frame that it shares with the pause. A dialog is not modal, so the tools stay in reach.

use leptos::prelude::*;

use super::review_link::ReviewLink;
use crate::components::{Button, Icon, Sentence, TileChip};
use crate::frame::{Frame, RememberQuestion};
use crate::game::model::{Command, Comparison, GameResult, GameState, GameStore, lines};
use crate::game::text;
use crate::input::BoardFocus;
use crate::model::Menu;
use crate::text::{board, number, sentences, t};

#[component]
pub fn GameOverDialog() -> impl IntoView {
    let store = expect_context::<GameStore>();
    view! {
        <Dialog title=t!(game_over) class="card result">
            <ReviewLink label=t!(review) class="button primary" />
            <Button on_press=store.sends(Command::NewGame) label=t!(new_game) />
        </Dialog>
    }
}

/// Shows the result, then the dialog's two main actions, and then Undo and Share.
#[component]
pub fn Dialog(title: String, class: &'static str, children: Children) -> impl IntoView {
    let (store, frame) = (expect_context::<GameStore>(), expect_context::<Frame>());
    let focus = expect_context::<BoardFocus>();
    // The dialog takes the focus only from the board. A button that was pressed by a key keeps it.
    Effect::new(move || {
        if focus.is_on_stage() {
            focus.give_back();
        }
    });
    let result = store.select(GameState::result);
    let asks_to_remember = store.select(GameState::asks_to_remember);
    let remark = store.select(lines::last_remark);
    let words = move |of: fn(&GameResult) -> String| Signal::derive(move || Some(of(&result.read())));
    let largest = move || result.read().snapshot.board.largest();
    let small_print = |result: &GameResult| {
        sentences([t!(moves_made, moves = result.snapshot.tally.moves), text::help(result)])
    };
    view! {
        <div
            class=class
            class:asking=asks_to_remember
            class:remarked=move || remark.read().is_some()
            role="dialog"
            aria-label=title.clone()
            tabindex="-1"
            data-by-board
        >
            <div
                class="largest"
                role="img"
                aria-label=move || t!(largest_tile, tile = board::contents(largest()))
            >
                {move || largest().map(|tile| view! { <TileChip tile /> })}
            </div>
            <div class="words" class:best=move || result.read().comparison == Some(Comparison::Best)>
                <h2>{title.clone()}</h2>
                " "
                <p class="figure" translate="no">
                    {move || number(result.read().snapshot.tally.score)}
                </p>
                " "
                <Sentence class="comparison" words=words(text::comparison) />
                " "
                <Sentence class="news" words=words(text::news) />
                " "
                <Sentence class="small" words=words(small_print) />
            </div>
            <div class="choices">
                {children()}
                <Button on_press=store.sends(Command::Undo) label=t!(undo) icon=Icon::UNDO class="quiet" />
                <Button
                    on_press=frame.shows(Some(Menu::Share))
                    label=t!(share)
                    icon=Icon::SHARE
                    class="quiet"
                />
            </div>
            <div class="remark" aria-live="polite">
                <Sentence words=remark />
            </div>
            <Show when=move || asks_to_remember.get()>
                <RememberQuestion />
            </Show>
        </div>
    }
    .into_any()
}
