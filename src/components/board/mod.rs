//! The board. How its tiles are drawn and moved is private to this folder.

mod motion;
mod pieces;
mod table;
mod tile;

use coach::Cells;
use engine::{CELLS, Turn};
use leptos::html::Div;
use leptos::prelude::*;

use self::motion::Animator;
use self::pieces::{PIECES, Pieces};
use self::table::Table;
use self::tile::Tile;
use crate::model::game::Blocked;
use crate::model::preferences::AnimationSpeed;
use crate::store::scoped_memo;

/// The drawn board, which takes the focus, and beside it the same tiles as a table to be read.
#[component]
pub fn Board(
    label: &'static str,
    board: Memo<engine::Board>,
    /// The move that led to `board`, if it should be seen to happen.
    turn: Memo<Option<Turn>>,
    #[prop(optional)] blocked: Option<Memo<Option<Blocked>>>,
    /// The tiles that the coach is speaking of.
    marked: Memo<Cells>,
    speed: impl Fn() -> AnimationSpeed + 'static,
    #[prop(optional)] node_ref: NodeRef<Div>,
) -> impl IntoView {
    let pieces = scoped_memo(move |last: Option<&Pieces>| {
        last.copied().unwrap_or_default().follow(board.get(), turn.get())
    });
    let tiles = NodeRef::<Div>::new();
    let mut animator = Animator::default();
    Effect::new(move || {
        if let Some(tiles) = tiles.get() {
            animator.play(&tiles, &pieces.read(), speed());
        }
    });
    let blocked = scoped_memo(move |_| blocked.and_then(|blocked| blocked.get()));
    let marked = scoped_memo(move |_| marked.get());
    let board = scoped_memo(move |_| board.get());
    // The built page has no tiles: `src/scripts/opening.js` deals them as it loads.
    let live = cfg!(target_arch = "wasm32");
    let slots = 0..if live { PIECES } else { 0 };

    view! {
        <div>
            <div
                node_ref=node_ref
                class="board"
                role="application"
                tabindex="0"
                aria-label=label
                aria-describedby="board-keys"
                data-control="board"
            >
                <div class="grid" aria-hidden="true" translate="no">
                    <div class="wells" inner_html="<i></i>".repeat(CELLS)></div>
                    <div
                        node_ref=tiles
                        class="tiles"
                        // A CSS animation starts again only when its name changes.
                        class:again=move || blocked.get().is_some_and(|blocked| blocked.times % 2 == 0)
                        data-blocked=move || blocked.get().map(|blocked| blocked.direction.name())
                        data-tiles=""
                    >
                        {slots
                            .map(|slot| view! { <Tile piece=Memo::new(move |_| pieces.read().slots[slot]) marked /> })
                            .collect_view()}
                    </div>
                </div>
            </div>
            <div class="unseen">{live.then(|| view! { <Table board /> })}</div>
        </div>
    }
}
