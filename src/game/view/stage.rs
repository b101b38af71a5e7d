use engine::Status;
use leptos::prelude::*;

use super::continue_dialog::ContinueDialog;
use super::dialog::GameOverDialog;
use crate::components::{Board, Marker};
use crate::game::model::{GameStore, Milestone, lines};
use crate::input::BoardFocus;
use crate::text::t;

/// The board and its dialog. The keys play while either has the focus.
#[component]
pub fn Stage() -> impl IntoView {
    let store = expect_context::<GameStore>();
    let focus = expect_context::<BoardFocus>();
    let is_paused = store.select(|state| state.snapshot().status == Status::Paused);
    let is_over = store.select(|state| state.snapshot().status == Status::Over);
    view! {
        <div node_ref=focus.stage class="play">
            <div
                // The guide's "Back to the game" leads here, and so gives the keys back.
                id="game"
                tabindex="-1"
                class="stage"
                class:won=is_paused
            >
                <Board
                    label=t!(game_board)
                    board=store.select(|state| state.snapshot().board)
                    turn=store.select(|state| state.turn)
                    blocked=store.select(|state| state.blocked)
                    marked=store.select(|state| lines::hint(state).map(|hint| hint.cells).unwrap_or_default())
                    speed=store.select(|state| state.library.preferences.animation)
                />
                <Celebration />
                <Marker class="marker advised" direction=store.select(lines::advised) />
            </div>
            <Show when=move || is_paused.get()>
                <ContinueDialog />
            </Show>
            <Show when=move || is_over.get()>
                <GameOverDialog />
            </Show>
        </div>
    }
}

/// `style/celebration.css` sends each of these its own way.
const SPARKS: usize = 12;

/// Sparks that fly once from the cell of a new largest tile. They take no input.
#[component]
fn Celebration() -> impl IntoView {
    let milestone = expect_context::<GameStore>().select(|state| state.milestone);
    let sparks = |Milestone { tile, cell, .. }| {
        let spark = |at| view! { <i class=format!("v{tile}") style=("--ray", format!("{}deg", at * 360 / SPARKS))></i> };
        view! { <div class=format!("sparks at{}", cell.index())>{(0..SPARKS).map(spark).collect_view()}</div> }
    };
    // A CSS animation starts again only when its name changes.
    let again = move || milestone.get().is_some_and(|milestone| milestone.tile.exponent() % 2 == 0);
    view! {
        <div class="celebration" class:again=again>
            {move || milestone.get().map(sparks)}
        </div>
    }
}
