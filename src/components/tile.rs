use engine::{Cell, Cells, Path};
use leptos::prelude::*;

/// One node of the board's pool, and whichever tile it draws. `style/tile.css` places it.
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

/// How a piece came to its cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Motion {
    /// It slid this many cells to the right and down.
    Slide { columns: i8, rows: i8 },
    /// It is the result of a merge.
    Pop,
    /// It is the new tile.
    Grow,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Piece {
    pub tile: engine::Tile,
    pub cell: Cell,
    pub motion: Option<Motion>,
    /// It went into a merge, and lies beneath the result until the next move.
    pub ghost: bool,
}

impl Piece {
    pub(super) fn placed((cell, tile): (Cell, engine::Tile), motion: Option<Motion>) -> Self {
        Self { tile, cell, motion, ghost: false }
    }

    pub(super) fn along(Path { tile, from, to, merged }: Path) -> Self {
        let cells = |line: fn(Cell) -> usize| line(to) as i8 - line(from) as i8;
        let slide = Motion::Slide { columns: cells(Cell::column), rows: cells(Cell::row) };
        Self { tile, cell: to, motion: (from != to).then_some(slide), ghost: merged }
    }
}
