use engine::{Board, Cell};
use leptos::prelude::*;

use crate::text;

/// A small, still picture of a board.
#[component]
pub fn Miniature(board: Board) -> impl IntoView {
    // Nothing in it changes, and a view for each cell would add to the download.
    let cell = |cell| board[cell].map_or("<i></i>".into(), |tile| format!("<i class=\"v{tile}\"></i>"));
    let cells: String = Cell::all().map(cell).collect();
    view! { <span class="miniature" role="img" aria-label=text::board::whole(board) inner_html=cells></span> }
}
