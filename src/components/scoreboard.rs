use engine::{Tally, Turn};
use gloo_timers::callback::Timeout;
use leptos::prelude::*;

use crate::text::{self, t};

/// A figure of this size or more needs smaller type.
const LONG: u32 = 100_000;
/// The points of a move start to fade after this long.
const GAIN_MS: u32 = 700;

/// The score, the number of moves, and the score to compare with.
#[component]
pub fn Scoreboard(
    tally: Memo<Tally>,
    /// The latest move, whose points are shown.
    turn: Memo<Option<Turn>>,
    best: Memo<u32>,
    #[prop(into)] best_label: Signal<String>,
) -> impl IntoView {
    let score = Memo::new(move |_| tally.get().score);
    let moves = Memo::new(move |_| tally.get().moves);
    let gain = Memo::new(move |_| turn.get().map_or(0, |turn| turn.slide.points));
    let is_long = move || best.get().max(score.get()) >= LONG;
    // A timer costs a move less than a CSS animation would. Dropping the last one cancels it.
    let faded = RwSignal::new(false);
    Effect::new(move |_: Option<Timeout>| {
        turn.track();
        faded.set(false);
        Timeout::new(GAIN_MS, move || faded.set(true))
    });
    view! {
        <div class="scoreboard" class:long=is_long>
            <dl>
                <Figure label=t!(score_label) name="score" number=score />
                <Figure label=t!(moves_label) name="moves" number=moves />
                <Figure label=best_label name="best" number=best />
            </dl>
            <div
                class="gain"
                class:absent=move || gain.get() == 0
                class:faded=move || faded.get()
                aria-hidden="true"
                translate="no"
            >
                {move || t!(points_gained, digits = gain.get().to_string())}
            </div>
        </div>
    }
}

#[component]
fn Figure(#[prop(into)] label: Signal<String>, name: &'static str, number: Memo<u32>) -> impl IntoView {
    view! {
        <div>
            <dt>{move || label.get()}</dt>
            <dd data-figure=name data-testid=name translate="no">
                {move || text::number(number.get())}
            </dd>
        </div>
    }
}
