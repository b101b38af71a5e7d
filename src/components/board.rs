use engine::{Cell, SIDE, Status};
use leptos::prelude::*;

use super::tile::Tile;
use crate::pieces::PIECES;
use crate::scene::Scenery;
use crate::{IN_BROWSER, announce, motion};

/// The drawn board, which takes the keys, and beside it the same tiles as a table to be read.
#[component]
pub fn Board(scene: Scenery, name: &'static str) -> impl IntoView {
    let class = scene.text(move |scene| {
        match scene.status {
            Status::Playing => "board",
            Status::Paused => "board halted won",
            Status::Over => "board halted",
        }
        .into()
    });
    let nudge = scene.text(move |scene| match scene.blocked {
        Some((direction, beat)) => format!("tiles nudge {} {}", direction.name(), beat.class()),
        None => "tiles".into(),
    });
    if IN_BROWSER {
        motion::animate(scene);
    }
    // A fixed pool of nodes: a move changes classes and text, and never the page's structure.
    let slots = 0..if IN_BROWSER { PIECES } else { 0 };
    view! {
        <div
            class=class
            role=if IN_BROWSER { "application" } else { "none" }
            tabindex="0"
            aria-label=name
            aria-describedby="board-keys"
        >
            <div class="grid" aria-hidden="true" translate="no">
                <div class="wells" inner_html="<i></i>".repeat(engine::CELLS)></div>
                <div class=nudge>
                    {slots.map(|index| view! { <Tile scene index /> }).collect_view()}
                </div>
            </div>
        </div>
        <div class="unseen">{IN_BROWSER.then(|| view! { <Table scene /> })}</div>
    }
}

#[component]
fn Table(scene: Scenery) -> impl IntoView {
    let row = move |row: usize| {
        let cells = Cell::all().filter(|cell| cell.row() == row);
        let contents = |cell: Cell| scene.text(move |scene| announce::contents(scene.board[cell]));
        view! { <tr>{cells.map(|cell| view! { <td>{contents(cell)}</td> }).collect_view()}</tr> }
    };
    view! {
        <table dir="ltr">
            <caption>"Tiles"</caption>
            <tbody translate="no">{(0..SIDE).map(row).collect_view()}</tbody>
        </table>
    }
}
