use leptos::prelude::*;

use crate::pieces::{Motion, Piece};
use crate::scene::Scenery;

/// One node of the board's pool, and whichever tile it draws. `style/tiles.css` places it.
#[component]
pub fn Tile(scene: Scenery, index: usize) -> impl IntoView {
    let class = scene.text(move |scene| scene.pieces.slots[index].map(class).unwrap_or_default());
    let number = scene
        .text(move |scene| scene.pieces.slots[index].map(|piece| piece.tile.to_string()).unwrap_or_default());
    view! { <div class=class>{number}</div> }
}

fn class(Piece { tile, cell, motion, ghost }: Piece) -> String {
    let kind = match motion {
        _ if ghost => "ghost",
        Some(Motion::Pop) => "tile merged",
        Some(Motion::Grow) => "tile new",
        _ => "tile",
    };
    format!("{kind} v{tile} at{}", cell.index())
}
