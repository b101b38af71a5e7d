use std::fmt::Write;

use leptos::prelude::*;

use crate::model::replay::{Msg, ReplayState};
use crate::store::ReplayStore;
use crate::text;

const WIDTH: usize = 300;
const HEIGHT: usize = 100;

/// How far across the chart move `at` of `moves` lies.
fn across(at: usize, moves: usize) -> usize {
    at * WIDTH / moves.max(1)
}

/// The outline of the area under `values`, scaled to the highest. Where several values share a
/// column the lowest is drawn, so that no dip goes missing.
pub fn outline(values: &[u32]) -> String {
    let top = u64::from(values.iter().copied().max().unwrap_or(0).max(1));
    let columns = values.len().min(WIDTH + 1);
    let mut path = format!("M0 {HEIGHT}");
    for column in 0..columns {
        let shared = &values[column * values.len() / columns..(column + 1) * values.len() / columns];
        let lowest = u64::from(shared.iter().copied().min().unwrap_or(0));
        _ = write!(
            path,
            "L{} {}",
            across(column, columns - 1),
            HEIGHT as u64 - lowest * (HEIGHT as u64 - 4) / top
        );
    }
    path + &format!("V{HEIGHT}z")
}

/// An area chart over the moves, with ticks at `marks` and a line at the move on show.
#[component]
pub fn Chart(
    label: &'static str,
    #[prop(into)] area: Signal<String>,
    #[prop(into)] marks: Signal<String>,
) -> impl IntoView {
    let place = expect_context::<ReplayStore>().select(ReplayState::place);
    let cursor = move || ticks([place.get().at].into_iter(), place.get().moves);
    view! {
        <svg class="chart" role="img" aria-label=label viewBox=format!("0 0 {WIDTH} {HEIGHT}") preserveAspectRatio="none">
            <path class="area" d=area></path>
            <path class="marks" d=marks></path>
            <path class="cursor" d=cursor></path>
        </svg>
    }
}

/// A vertical tick at each of the moves `at`.
pub fn ticks(at: impl Iterator<Item = usize>, moves: usize) -> String {
    at.map(|at| format!("M{} 0V{HEIGHT}", across(at, moves))).collect()
}

/// The score over the game, and a button to jump to each new largest tile.
#[component]
pub fn ScoreChart() -> impl IntoView {
    let store = expect_context::<ReplayStore>();
    let milestones =
        Memo::new(move |_| store.recording.get().map(|recording| recording.milestones()).unwrap_or_default());
    let area = Signal::derive(move || {
        let Some(recording) = store.recording.get() else { return String::new() };
        outline(&recording.frames().iter().map(|frame| frame.tally.score).collect::<Vec<_>>())
    });
    let marks = Signal::derive(move || {
        let moves = store.recording.get().map_or(0, |recording| recording.moves());
        ticks(milestones.read().iter().map(|&(at, _)| at), moves)
    });
    let jump = move |(at, tile): (usize, engine::Tile)| {
        view! {
            <button
                type="button"
                class=format!("v{tile}")
                aria-label=text::replay::milestone(tile, at)
                translate="no"
                on:click=move |_| store.dispatch(Msg::Jump(at))
            >
                {tile.to_string()}
            </button>
        }
    };
    let empty = move || store.recording.read().is_none();
    view! {
        <p class="motto" hidden=move || !empty()><a href="#open">"Open a game"</a>" to see it here."</p>
        <div class="progress" hidden=empty>
            <Chart label="The score over the game" area marks />
            <div class="milestones" role="group" aria-label="Jump to a new largest tile">
                {move || milestones.get().into_iter().map(jump).collect_view()}
            </div>
        </div>
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_outline_spans_the_chart() {
        assert_eq!(outline(&[0, 50, 100]), "M0 100L0 100L150 52L300 4V100z");
    }

    #[test]
    fn a_short_dip_survives_in_a_long_game() {
        let mut values = vec![100; 50_000];
        values[31_234] = 0;
        assert!(outline(&values).contains("L188 100L"));
    }
}
