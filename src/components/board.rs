//! The board. The `board` folder works out how its tiles move.

mod motion;
mod pieces;

use engine::{CELLS, Cell, Cells, SIDE, Turn};
use leptos::html::Div;
use leptos::prelude::*;

use self::motion::Animator;
use self::pieces::{PIECES, Pieces};
use super::tile::Tile;
use crate::input::BoardFocus;
use crate::library::preferences::AnimationSpeed;
use crate::model::Blocked;
use crate::text::board::contents;
use crate::text::t;

/// The drawn board, which takes the focus, and beside it the same tiles as a table for screen readers.
#[component]
pub fn Board(
    label: String,
    board: Memo<engine::Board>,
    /// The move that led to `board`, if it should be animated.
    turn: Memo<Option<Turn>>,
    blocked: Memo<Option<Blocked>>,
    /// The tiles that the coach is speaking of.
    marked: Memo<Cells>,
    speed: Memo<AnimationSpeed>,
) -> impl IntoView {
    let focus = expect_context::<BoardFocus>();
    let pieces = Memo::new(move |last: Option<&Pieces>| {
        last.copied().unwrap_or_default().follow(board.get(), turn.get())
    });
    let tiles = NodeRef::<Div>::new();
    let mut animator = Animator::default();
    Effect::new(move || {
        if let Some(tiles) = tiles.get() {
            animator.play(&tiles, &pieces.read(), speed.get_untracked());
        }
    });
    // The built page has no tiles, because `src/scripts/early-play.js` deals them as it loads.
    let live = cfg!(target_arch = "wasm32");
    let slots = 0..if live { PIECES } else { 0 };
    let tile =
        move |slot: usize| view! { <Tile piece=Memo::new(move |_| pieces.read().slots[slot]) marked /> };

    view! {
        <div>
            <div
                node_ref=focus.board
                class="board"
                role="application"
                tabindex="0"
                aria-label=label
                aria-describedby="board-keys"
                data-control="board"
                data-swipe
                // Only this stops iOS from taking a swipe near the screen's edge for Back.
                on:touchstart=|event| event.prevent_default()
            >
                <div class="grid" aria-hidden="true" translate="no">
                    <div class="wells">{(0..CELLS).map(|_| view! { <i></i> }).collect_view()}</div>
                    <div
                        node_ref=tiles
                        class="tiles"
                        // A CSS animation starts again only when its name changes.
                        class:again=move || blocked.get().is_some_and(|blocked| blocked.times % 2 == 0)
                        data-blocked=move || blocked.get().map(|blocked| blocked.direction.name())
                        data-tiles
                    >
                        {slots.map(tile).collect_view()}
                    </div>
                </div>
            </div>
            {live.then(|| view! { <p class="keys-off">{t!(keys_lost)}</p> })}
            <div class="unseen">{live.then(|| view! { <Table board /> })}</div>
        </div>
    }
}

/// The tiles for a screen reader to browse.
#[component]
fn Table(board: Memo<engine::Board>) -> impl IntoView {
    let row = move |row: usize| {
        let cells = Cell::all().filter(|cell| cell.row() == row);
        view! {
            <tr>
                {cells.map(|cell| view! { <td>{move || contents(board.read()[cell])}</td> }).collect_view()}
            </tr>
        }
    };
    view! {
        <table dir="ltr">
            <caption>{t!(tiles_table)}</caption>
            <tbody translate="no">{(0..SIDE).map(row).collect_view()}</tbody>
        </table>
    }
}
