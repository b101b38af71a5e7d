use coach::Grade;
use engine::Direction;
use leptos::prelude::*;
use web_sys::PointerEvent;

use super::editor::Cells;
use crate::components::{Board, BoardFocus, Icon};
use crate::input;
use crate::model::game::{PointerMsg, Target};
use crate::model::replay::{ModeKind, Msg};
use crate::store::ReplayStore;

/// The board, with the best move and the one played drawn on its edges. Swipes come in here.
#[component]
pub fn Stage() -> impl IntoView {
    let store = expect_context::<ReplayStore>();
    let focus = expect_context::<BoardFocus>();
    let on_pointer_down = move |event: PointerEvent| {
        if event.button() == 0 {
            store.dispatch(Msg::Pointer(PointerMsg::Down(input::contact(&event), Target::Board)));
        }
    };
    let best = Memo::new(move |_| store.scene.read().best);
    let played = Memo::new(move |_| store.scene.read().played.filter(|&played| Some(played) != best.get()));

    view! {
        <div
            class="stage"
            data-grade=move || store.scene.read().grade.map(Grade::name)
            on:pointerdown=on_pointer_down
            // Without this, Chromium spends the first tap after a flick on stopping an unseen fling.
            on:touchmove=|event| event.prevent_default()
        >
            <div node_ref=focus.stage class="holder">
                <Board
                    label="Replay board"
                    board=store.board
                    turn=store.turn
                    blocked=store.select(|state| state.blocked)
                    marked=Memo::new(move |_| store.scene.read().marked)
                    speed=move || store.peek(|state| state.preferences.animation)
                    node_ref=focus.board
                    // Only this stops iOS from taking a swipe near the screen's edge for Back.
                    on:touchstart=|event| event.prevent_default()
                />
            </div>
            <Show when=move || store.mode.get() == ModeKind::Editor>
                <Cells />
            </Show>
            <Marker class="marker played" direction=played />
            <Marker class="marker best" direction=best />
        </div>
    }
}

/// An arrow on the edge that a move pushes toward.
#[component]
fn Marker(class: &'static str, direction: Memo<Option<Direction>>) -> impl IntoView {
    view! {
        <span class=class data-hint=move || direction.get().map(Direction::name) hidden=move || direction.get().is_none()>
            {Icon::arrow(Direction::Up).view()}
        </span>
    }
}
