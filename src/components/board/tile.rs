use engine::Cells;
use leptos::prelude::*;

use super::pieces::{Motion, Piece};

/// One node of the board's pool, and whichever tile it draws. `style/tiles.css` places it.
#[component]
pub fn Tile(piece: Memo<Option<Piece>>, marked: Memo<Cells>) -> impl IntoView {
    let class = move || piece.get().map(|piece| class(piece, marked.get())).unwrap_or_default();
    let value = move || piece.get().map(|piece| piece.tile.to_string()).unwrap_or_default();
    view! { <div class=class>{value}</div> }
}

fn class(Piece { tile, cell, motion, ghost }: Piece, marked: Cells) -> String {
    let kind = match motion {
        _ if ghost => "ghost",
        Some(Motion::Pop) => "tile merged",
        Some(Motion::Grow) => "tile new",
        _ => "tile",
    };
    let mark = if marked.contains(cell) && !ghost { " marked" } else { "" };
    format!("{kind} v{tile} at{}{mark}", cell.index())
}
