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
    let status = store.select(|state| state.snapshot().status);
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
                class:won=move || status.get() == Status::Paused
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
            <Show when=move || status.get() == Status::Paused>
                <ContinueDialog />
            </Show>
            <Show when=move || status.get() == Status::Over>
                <GameOverDialog />
            </Show>
        </div>
    }
}
