use engine::{Direction, Status};
use leptos::prelude::*;

use super::GameStore;
use super::celebration::Celebration;
use super::dialogs::{ContinueDialog, GameOverDialog};
use crate::components::Board;
use crate::input::BoardFocus;
use crate::model::game::Msg;
use crate::text::t;

/// The board and its dialog. The keys play while either has the focus.
#[component]
pub fn Stage() -> impl IntoView {
    let store = expect_context::<GameStore>();
    let focus = expect_context::<BoardFocus>();
    let is_paused = store.select(|state| state.snapshot().status == Status::Paused);
    let is_over = store.select(|state| state.snapshot().status == Status::Over);
    let advised = store.select(|state| state.advised().map(Direction::name));
    view! {
        <div
            node_ref=focus.stage
            class="play"
            on:focusin=move |_| store.dispatch(Msg::BoardFocused(true))
            on:focusout=move |_| store.dispatch(Msg::BoardFocused(false))
        >
            <div
                // The guide's "Back to the game" leads here, and so gives the keys back.
                id="game"
                tabindex="-1"
                class="stage"
                class:won=is_paused
                data-hint=advised
            >
                <Board
                    label=t!(game_board)
                    board=store.select(|state| state.snapshot().board)
                    turn=store.select(|state| state.turn)
                    blocked=store.select(|state| state.blocked)
                    marked=store.select(|state| state.hint().map(|hint| hint.cells).unwrap_or_default())
                    speed=store.select(|state| state.preferences.animation)
                />
                <Celebration />
            </div>
            <Show when=move || is_paused.get()>
                <ContinueDialog />
            </Show>
            <Show when=move || is_over.get()>
                <GameOverDialog />
            </Show>
        </div>
    }
}
