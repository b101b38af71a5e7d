use coach::Grade;
use engine::Direction::{self, Down, Left, Right, Up};
use engine::{Board, Cell};
use leptos::html::Button;
use leptos::prelude::*;
use web_sys::{MouseEvent, PointerEvent};

use super::action::Action;
use crate::components::{Icon, Sentence};
use crate::model::game::{PointerMsg, Target};
use crate::model::replay::{Comment, ModeKind, Msg};
use crate::store::ReplayStore;
use crate::{input, text};

/// What the coach says of the board on show, over its four moves.
#[component]
pub fn CommentCard() -> impl IntoView {
    let store = expect_context::<ReplayStore>();
    let heading = Memo::new(move |_| text::replay::heading(&store.scene.read()));
    let words = Memo::new(move |_| text::replay::words(&store.scene.read()));
    let failed = store.select(|state| state.coach_failed);
    let place = Memo::new(move |_| match store.mode.get() {
        ModeKind::Game if store.place.read().moves > 0 => text::replay::this_move(&store.place.read()),
        ModeKind::WhatIf => "What if".into(),
        _ => String::new(),
    });
    view! {
        <section
            class="card comment"
            aria-label="This move"
            data-grade=move || store.scene.read().grade.map(Grade::name)
            data-messages=""
        >
            <Show when=move || failed.get()>
                <div class="failure">
                    <p role="alert">{text::COACH_FAILED}</p>
                    <Action msg=Msg::Retry label="Retry" />
                </div>
            </Show>
            <div class="words" hidden=move || failed.get() && store.scene.read().is_waiting()>
                <Sentence class="place" words=place />
                <div data-testid="comment">
                    <Sentence class="verdict" words=heading />
                    " "
                    <Sentence words />
                </div>
            </div>
            <Sentence class="caption" words=Memo::new(move |_| text::replay::caption(&store.scene.read())) />
            <div class="moves"
                class:plain=move || store.scene.with(|scene| scene.odds.is_none() && !scene.is_waiting()) on:touchmove=move |event| if store.mode.get_untracked() == ModeKind::Drill { event.prevent_default() }>
                {[Left, Up, Down, Right].map(|direction| view! { <Move direction /> }).collect_view()}
            </div>
        </section>
    }
}

/// One direction: where it leads, and its number. A press makes the move.
#[component]
fn Move(direction: Direction) -> impl IntoView {
    let store = expect_context::<ReplayStore>();
    let after = Memo::new(move |_| store.board.get().slide(direction).map(|slide| slide.board));
    let figure = Memo::new(move |_| text::replay::direction(&store.scene.read(), direction));
    let is_best = Memo::new(move |_| store.scene.read().best == Some(direction));
    let is_played = Memo::new(move |_| store.scene.read().played == Some(direction));
    let width = move || Some(format!("{}%", 100.0 * store.scene.read().odds?.of(direction)?));

    let verb = move || match store.scene.read().comment {
        Comment::Missed(_) | Comment::Answered(_) => " tried",
        _ => " played",
    };

    let node = NodeRef::<Button>::new();
    let on_pointer_down = move |event: PointerEvent| {
        if let Some(button) = node.get_untracked().filter(|_| event.button() == 0) {
            let target = Target::Key(direction, input::bounds(&button));
            store.dispatch(Msg::Pointer(PointerMsg::Down(input::contact(&event), target)));
        }
    };
    let on_click = move |event: MouseEvent| {
        if event.detail() == 0 || !store.peek(|state| state.is_echo(event.time_stamp())) {
            store.dispatch(Msg::Move(direction));
        }
    };
    view! {
        <button
            node_ref=node
            type="button"
            class:blocked=move || after.get().is_none()
            class:best=is_best
            class:played=is_played
            on:pointerdown=on_pointer_down
            on:click=on_click
        >
            <Preview board=Memo::new(move |_| after.get().unwrap_or(store.board.get())) />
            <span class="name">{Icon::arrow(direction).view()}<span class="unseen">"Move "</span>{direction.name()}</span>
            " "
            <b data-testid=format!("odds-{}", direction.name()) translate="no">{figure}</b>
            <span class="bar"><i style:width=width></i></span>
            <span class="tags">
                <span class="played" hidden=move || !is_played.get()>{verb}</span>
                <span class="best" hidden=move || !is_best.get()>" best"</span>
            </span>
        </button>
    }
}

/// A miniature that keeps its nodes as the board changes, which saves a sixth of a step's time.
#[component]
fn Preview(board: Memo<Board>) -> impl IntoView {
    let cell =
        move |cell: Cell| view! { <i class=move || board.read()[cell].map(|tile| format!("v{tile}"))></i> };
    view! { <span class="miniature preview" aria-hidden="true">{Cell::all().map(cell).collect_view()}</span> }
}
