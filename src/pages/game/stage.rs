use engine::{Direction, Status};
use leptos::ev;
use leptos::prelude::*;
use web_sys::{KeyboardEvent, PointerEvent};

use crate::components::{Board, BoardFocus, ContinueDialog, GameOverDialog};
use crate::input::{self, on_window};
use crate::model::game::{GameState, Msg, PointerMsg, Target};
use crate::store::GameStore;

/// The board and its dialog, where keys and swipes come in.
#[component]
pub fn Stage() -> impl IntoView {
    let store = expect_context::<GameStore>();
    let focus = expect_context::<BoardFocus>();

    // Escape closes a panel, and a key stops Autoplay, wherever the focus is.
    let on_key = move |event: KeyboardEvent| {
        let Some(press) = focus.stage.get_untracked().and_then(|stage| input::key_press(&event, &stage))
        else {
            return;
        };
        if store.peek(|state| state.takes(press)) {
            event.prevent_default();
        }
        store.dispatch(Msg::Key(press));
    };
    if cfg!(target_arch = "wasm32") {
        on_window(ev::keydown, on_key);
    }
    let on_pointer_down = move |event: PointerEvent| {
        if event.button() == 0 {
            store.dispatch(Msg::Pointer(PointerMsg::Down(input::contact(&event), Target::Board)));
        }
    };
    let on_pointer_move = move |event: PointerEvent| {
        let contact = input::contact(&event);
        if contact.is_palm() {
            store.dispatch(Msg::Pointer(PointerMsg::Moved(contact)));
        }
    };
    let is = move |status| store.status.get() == status;

    view! {
        <div
            node_ref=focus.stage
            // The guide's way back leads here, and so brings the keys with it.
            id="game"
            tabindex="-1"
            class="stage"
            class:halted=move || !is(Status::Playing)
            class:won=move || is(Status::Paused)
            data-hint=move || store.with(GameState::advised).map(Direction::name)
            on:focusin=move |_| store.dispatch(Msg::BoardFocused(true))
            on:focusout=move |_| store.dispatch(Msg::BoardFocused(false))
            // Without this, Chromium spends the first tap after a flick on stopping an unseen fling.
            on:touchmove=|event| event.prevent_default()
        >
            <Board
                label="2048 board"
                board=store.board
                turn=store.turn
                blocked=store.blocked
                marked=store.select(|state| state.hint().map(|hint| hint.cells).unwrap_or_default())
                speed=move || store.peek(|state| state.preferences.animation)
                node_ref=focus.board
                on:pointerdown=on_pointer_down
                on:pointermove=on_pointer_move
                // Only this stops iOS from taking a swipe near the screen's edge for Back.
                on:touchstart=|event| event.prevent_default()
            />
            <Show when=move || is(Status::Paused)>
                <ContinueDialog />
            </Show>
            <Show when=move || is(Status::Over)>
                <GameOverDialog />
            </Show>
        </div>
    }
}
