use engine::{Tally, Turn};
use leptos::prelude::*;

use crate::store::scoped_memo;
use crate::text::numbers::grouped;

/// From here on a figure needs smaller type.
const LONG: u32 = 100_000;

/// Score, moves, and the figure to beat.
#[component]
pub fn Scoreboard(
    tally: Memo<Tally>,
    /// The latest move, whose points are shown.
    turn: Memo<Option<Turn>>,
    best: Memo<u32>,
    best_label: &'static str,
) -> impl IntoView {
    let score = scoped_memo(move |_| tally.get().score);
    let moves = scoped_memo(move |_| tally.get().moves);
    let best = scoped_memo(move |_| best.get());
    let gain = scoped_memo(move |_| turn.get().map_or(0, |turn| turn.slide.points));
    let is_long = move || best.get().max(score.get()) >= LONG;
    view! {
        <div class="scoreboard" class:long=is_long>
            <dl>
                <Figure label="Score" test_id="score" number=score />
                <Figure label="Moves" test_id="moves" number=moves />
                <Figure label=best_label test_id="best" number=best />
            </dl>
            <div class="gain" class:absent=move || gain.get() == 0 aria-hidden="true" translate="no">
                {move || format!("+{}", gain.get())}
            </div>
        </div>
    }
}

#[component]
fn Figure(label: &'static str, test_id: &'static str, number: Memo<u32>) -> impl IntoView {
    view! {
        <div>
            <dt>{label}</dt>
            <dd data-testid=test_id translate="no">{move || grouped(number.get())}</dd>
        </div>
    }
}
