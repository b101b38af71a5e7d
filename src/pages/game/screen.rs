use leptos::ev;
use leptos::prelude::*;
use web_sys::{Element, MouseEvent, PointerEvent};

use super::messages::Messages;
use super::stage::Stage;
use super::toolbar::Toolbar;
use crate::components::{BoardFocus, Controls, Scoreboard, StatusLine};
use crate::input::{self, on_window};
use crate::model::game::{GameState, Msg, Panel, PointerMsg, Target};
use crate::store::GameStore;
use crate::text;

/// The characters of a hint that fit beside the up key on a small phone.
const SHORT_HINT: usize = 100;

/// The first screen. `style/game.css` arranges it.
#[component]
pub fn Screen() -> impl IntoView {
    let store = expect_context::<GameStore>();
    let focus = expect_context::<BoardFocus>();
    let point = move |msg| store.dispatch(Msg::Pointer(msg));

    // A contact may end anywhere, so the window hears it.
    if cfg!(target_arch = "wasm32") {
        on_window(ev::pointerup, move |event| point(PointerMsg::Up(input::contact(&event))));
        on_window(ev::pointercancel, move |event| point(PointerMsg::Cancelled(input::contact(&event))));
        on_window(ev::orientationchange, move |_| point(PointerMsg::Rotated));
    }
    let on_any_press =
        move |event: PointerEvent| point(PointerMsg::Down(input::contact(&event), Target::Elsewhere));
    let on_any_click = move |event: MouseEvent| {
        let echo = event.detail() > 0 && store.peek(|state| state.pointers.is_echo(event.time_stamp()));
        if echo {
            event.prevent_default();
            event.stop_propagation();
        }
        let on_button = event_target::<Element>(&event).closest("button");
        let by_pointer =
            input::is_by_pointer(&event) && !store.peek(|state| state.pointers.latest_is_screen_reader());
        if by_pointer && (echo || matches!(on_button, Ok(Some(_)))) {
            focus.give_back();
        }
    };
    // What lies below the board, which an upright screen must make room for.
    let below = |state: &GameState| match state.panel {
        Some(Panel::More) if !state.autoplay => Some("tall-panel"),
        Some(_) => Some("panel"),
        None if state.alert.is_some() => Some("long-message"),
        None => state.hint().is_some_and(|hint| hint.words.len() > SHORT_HINT).then_some("long-message"),
    };

    view! {
        <div class="screen" class:keyboard=move || store.with(|state| state.keyboard_used) data-below=move || store.with(below) on:pointerdown:capture=on_any_press on:click:capture=on_any_click>
            <h1 translate="no">"2048"</h1>
            <Scoreboard tally=store.tally turn=store.turn best=store.best best_label="Best this visit" />
            <Stage />
            <Toolbar />
            <Messages />
            <Controls />
            <StatusLine count=store.select(|state| state.announcement.0) words=move || store.peek(|state| text::game::announcement(&state.announcement.1)) />
        </div>
    }
}
