use leptos::prelude::*;

use crate::components::{Board, Marker};
use crate::input::BoardFocus;
use crate::modes::{ModeView, Part, ReplayStore};
use crate::text::{self, t};

/// The board, with the best move and the played move drawn on its edges.
#[component]
pub fn Stage() -> impl IntoView {
    let store = expect_context::<ReplayStore>();
    let focus = expect_context::<BoardFocus>();
    let grade = store.select(|state| state.scene.grade.map(text::replay::grade_id));
    let best = store.select(|state| state.scene.best);
    let played = store.select(|state| state.scene.played.filter(|&played| Some(played) != state.scene.best));
    view! {
        <div class="stage" data-grade=grade>
            <div node_ref=focus.stage class="holder">
                <Board
                    label=t!(replay_board)
                    board=store.select(|state| state.scene.snapshot.board)
                    turn=store.select(|state| state.session.turn)
                    blocked=store.select(|state| state.session.blocked)
                    marked=store.select(|state| state.scene.marked)
                    speed=store.select(|state| state.session.preferences.animation)
                />
            </div>
            <ModeView part=Part::OnBoard />
            <Marker class="marker played" direction=played />
            <Marker class="marker best" direction=best />
        </div>
    }
}
