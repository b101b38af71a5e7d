use engine::{Board, Cell, Tile};
use leptos::prelude::*;

use crate::text;

/// A small, still picture of a board.
#[component]
pub fn Miniature(board: Board) -> impl IntoView {
    let cell = |cell| view! { <i class=board[cell].map(|tile| format!("v{tile}"))></i> };
    view! {
        <span class="miniature" role="img" aria-label=text::board::whole(board)>
            {Cell::all().map(cell).collect_view()}
        </span>
    }
}

/// A picture of one tile, off the board.
#[component]
pub fn TileChip(tile: Tile) -> impl IntoView {
    view! {
        <span class="chip" translate="no">
            <span class=format!("v{tile}")>{tile.to_string()}</span>
        </span>
    }
    .into_any()
}
