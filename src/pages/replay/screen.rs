use leptos::ev;
use leptos::prelude::*;
use web_sys::{Element, KeyboardEvent, MouseEvent, PointerEvent};

use super::action::Action;
use super::alert::AlertBox;
use super::buttons::{MainButtons, OtherButtons};
use super::chart::{Chart, Stages};
use super::comment::CommentCard;
use super::editor::Palette;
use super::lead::Lead;
use super::opener::Opener;
use super::stage::Stage;
use crate::components::{BoardFocus, Icon, Scoreboard, StatusLine};
use crate::input::{self, on_window};
use crate::model::game::{PointerMsg, Target};
use crate::model::keys;
use crate::model::replay::{ModeKind, Msg};
use crate::store::ReplayStore;
use crate::text;

/// The whole page. `style/replay.css` arranges it.
#[component]
pub fn Screen() -> impl IntoView {
    let store = expect_context::<ReplayStore>();
    let focus = expect_context::<BoardFocus>();
    let point = move |msg| store.dispatch(Msg::Pointer(msg));

    // A contact may end anywhere, so the window hears it.
    if cfg!(target_arch = "wasm32") {
        on_window(ev::pointerup, move |event| point(PointerMsg::Up(input::contact(&event))));
        on_window(ev::pointercancel, move |event| point(PointerMsg::Cancelled(input::contact(&event))));
    }
    let on_any_press =
        move |event: PointerEvent| point(PointerMsg::Down(input::contact(&event), Target::Elsewhere));
    // The keys go back to the board before a button acts, since some send the focus elsewhere.
    let on_any_click = move |event: MouseEvent| {
        let control = event_target::<Element>(&event).closest("a, label, select");
        if input::is_by_pointer(&event) && matches!(control, Ok(None)) {
            focus.give_back();
        }
    };
    let on_key = move |event: KeyboardEvent| {
        let press = focus.stage.get_untracked().and_then(|stage| input::key_press(&event, &stage));
        let symbol = keys::symbol(&event.key(), &event.code());
        if let Some(press) = press.filter(|&press| store.peek(|state| state.takes(press, symbol))) {
            event.prevent_default();
            store.dispatch(Msg::Key(press, symbol));
        }
    };
    let is = move |mode| store.mode.get() == mode;

    view! {
        <Show when=move || store.with(|state| state.alert.is_some())>
            <AlertBox />
        </Show>
        <div
            class="screen"
            class:judged=move || store.findings.read().is_some()
            class:charted=move || store.place.read().moves != 0
            class:faultless=move || store.findings.read().as_ref().is_some_and(|findings| findings.mistakes.is_empty())
            class:replaying=move || store.mode.get().is_replay()
            class:editing=move || is(ModeKind::Editor)
            class:drilling=move || is(ModeKind::Drill)
            on:pointerdown:capture=on_any_press
            on:click:capture=on_any_click
            on:keydown=on_key
        >
            <header>
                <h1 class="unseen">"Replay"</h1>
                <a class="button" href=move || store.with(|state| format!("../{}", state.way_back))>
                    {Icon::arrow(engine::Direction::Left).view()}
                    <span>"Back to the game"</span>
                </a>
                <Action msg=Msg::Import label="Import" icon=Icon::OPEN />
                <Action msg=Msg::SetUp label="Set up" icon=Icon::EDIT />
            </header>
            <Lead />
            <div class="table">
                <Stage />
                <MainButtons />
                <Scoreboard
                    tally=store.select(|state| state.snapshot().tally)
                    turn=store.turn
                    best=Memo::new(move |_| store.final_score.get().unwrap_or(0))
                    best_label="Final score"
                />
            </div>
            <Show when=move || is(ModeKind::Editor)>
                <Palette />
            </Show>
            <CommentCard />
            <OtherButtons />
            <Chart />
        </div>
        <div class="below">
            <Stages />
            <Opener />
        </div>
        <StatusLine count=store.select(|state| state.announcement.0) words=move || store.peek(text::replay::announcement) />
    }
}
