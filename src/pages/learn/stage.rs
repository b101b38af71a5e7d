use leptos::prelude::*;

use super::LearnStore;
use crate::components::{Board, Marker};
use crate::model::learn::LearnState;
use crate::text::t;

/// The board, with the cell to fill and the arrow of a hint or of a move that plays by itself.
#[component]
pub fn Stage() -> impl IntoView {
    let store = expect_context::<LearnStore>();
    let target = store.select(LearnState::target);
    view! {
        <div class="stage" class:wrong=store.select(LearnState::is_wrong_move_shown)>
            <Board
                label=t!(learn_board)
                board=store.select(|state| state.attempt.board)
                turn=store.select(|state| state.attempt.turn)
                blocked=store.select(|state| state.attempt.blocked)
                marked=store.select(|state| state.attempt.marked)
                speed=store.select(|state| state.preferences.animation)
            />
            {move || target.get().map(|cell| view! { <i class=format!("target at{}", cell.index())></i> })}
            <Marker class="marker best" direction=store.select(|state| state.attempt.arrow) />
        </div>
    }
}
