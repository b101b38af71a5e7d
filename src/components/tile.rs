use leptos::prelude::*;

use crate::pieces::{Piece, Role};
use crate::scene::Scenery;

/// One node of the board's pool, and whichever tile it draws. `style/tiles.css` moves it.
#[component]
pub fn Tile(scene: Scenery, index: usize) -> impl IntoView {
    let class = scene.text(move |scene| scene.pieces.slots[index].map(class).unwrap_or_default());
    let number = scene
        .text(move |scene| scene.pieces.slots[index].map(|piece| piece.tile.to_string()).unwrap_or_default());
    view! { <div class=class>{number}</div> }
}

fn class(Piece { tile, cell, role }: Piece) -> String {
    let role = match role {
        Role::Still => "tile",
        Role::Sliding => "tile slide",
        Role::Ghost => "ghost slide",
        Role::Merged => "tile merged",
        Role::New => "tile new",
    };
    format!("{role} v{tile} at{}", cell.index())
}
