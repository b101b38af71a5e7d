use engine::{Cell, Tile};
use leptos::prelude::*;
use web_sys::MouseEvent;

use crate::model::replay::{Edit, Mode, Msg};
use crate::store::ReplayStore;
use crate::text;

/// A clear button over each cell. The keyboard has the board's own cursor instead.
#[component]
pub fn Cells() -> impl IntoView {
    let store = expect_context::<ReplayStore>();
    let board = store.select(|state| state.snapshot().board);
    let cursor =
        store.select(|state| if let Mode::Editor(editor) = &state.mode { Some(editor.cursor) } else { None });
    let button = move |cell: Cell| {
        let tap = move |event: MouseEvent| {
            if !store.peek(|state| state.is_end_of_swipe(event.time_stamp())) {
                store.dispatch(Msg::Edit(Edit::Tap(cell)));
            }
        };
        view! {
            <button
                type="button"
                tabindex="-1"
                aria-label=move || text::replay::cell(cell, board.get()[cell])
                aria-current=move || (cursor.get() == Some(cell)).then_some("true")
                on:mousedown=|event| event.prevent_default()
                on:click=tap
            ></button>
        }
    };
    view! { <div class="cells" role="group" aria-label="Cells">{Cell::all().map(button).collect_view()}</div> }
}

/// Every tile, for the chosen cell.
#[component]
pub fn Palette() -> impl IntoView {
    let store = expect_context::<ReplayStore>();
    let button = move |tile: Option<Tile>| {
        view! {
            <button
                type="button"
                class=tile.map(|tile| format!("v{tile}"))
                on:click=move |_| store.dispatch(Msg::Edit(Edit::Put(tile)))
            >
                {text::board::contents(tile)}
            </button>
        }
    };
    view! {
        <div class="palette" role="group" aria-label="Tile for the chosen cell">
            {[None].into_iter().chain(Tile::all().map(Some)).map(button).collect_view()}
        </div>
    }
}
