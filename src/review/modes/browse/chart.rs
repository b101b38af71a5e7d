use coach::judge::Grade;
use coach::review::Findings;
use engine::Tile;
use leptos::html::Div;
use leptos::prelude::*;
use web_sys::MouseEvent;

use super::BrowseMsg;
use super::plot::{HEIGHT, Plot, WIDTH};
use super::timeline::Slider;
use crate::components::Sentence;
use crate::input;
use crate::review::model::state::ReviewStore;
use crate::text::{self, t};

/// Labels closer together than this percentage of the chart would overlap.
const LABEL_WIDTH: f64 = 11.0;
/// The chart marks the first tile of each value from this one up.
const LEAST_MARKED: u32 = 128;

/// Where the game was in danger or, until a review is done, the score. It is the slider too.
#[component]
pub fn Chart() -> impl IntoView {
    let store = expect_context::<ReviewStore>();
    let recording = store.select(|state| state.session.recording.clone());
    let findings = store.select(|state| state.session.findings().cloned());
    let reviewed = store.select(|state| state.session.summary().is_some());
    let at = store.select(|state| state.session.at);
    let plot = store.select(|state| {
        let (first, last) = state.session.charted();
        let top =
            if state.session.summary().is_some() { 100 } else { state.session.final_score().unwrap_or(0) };
        Plot { first, last, top }
    });
    let stage = store.select(|state| {
        let ((first, last), place) = (state.session.charted(), state.session.place());
        (last - first < place.moves)
            .then(|| t!(move_range, first = place.number_of_next(first), last = place.number_of_next(last)))
    });
    let values = Memo::new(move |_| {
        let findings = findings.get().filter(|_| reviewed.get());
        match (findings.as_ref().and_then(|findings| findings.summary.as_ref()), recording.get()) {
            (Some(summary), _) => summary.jam_risks.iter().copied().map(u32::from).collect(),
            (_, Some(recording)) => recording.frames().iter().map(|frame| frame.tally.score).collect(),
            (None, None) => Vec::new(),
        }
    });
    let large_tiles = Memo::new(move |_| {
        let all = recording.get().map(|recording| recording.milestones()).unwrap_or_default();
        Vec::from_iter(
            all.into_iter().filter(|&(at, tile)| tile.value() >= LEAST_MARKED && plot.get().has(at)),
        )
    });
    let uprights =
        move || large_tiles.get().into_iter().map(|(at, _)| plot.get().upright(at)).collect::<String>();

    let mistakes = move |grade: Grade| {
        let findings = findings.get().unwrap_or_default();
        let graded = findings.mistakes.iter().filter(|&&(_, own)| own == grade);
        plot.get().dots(&values.read(), graded.map(|&(at, _)| at))
    };
    let bad_luck = move || {
        let findings = findings.get().unwrap_or_default();
        plot.get().dots(&values.read(), findings.bad_luck.iter().map(|&(at, _)| at))
    };
    let count = move |length: fn(&Findings, Plot) -> usize| {
        Some(length(&*findings.get()?, plot.get())).filter(|&count| count > 0)
    };
    let mistake_count = Signal::derive(move || {
        Some(t!(
            mistake_count,
            mistakes = count(|found, plot| found.mistakes.iter().filter(|(at, _)| plot.has(*at)).count())?
        ))
    });
    let unlucky_count = Signal::derive(move || {
        Some(t!(
            unlucky_count,
            tiles = count(|found, plot| found.bad_luck.iter().filter(|(at, _)| plot.has(*at)).count())?
        ))
    });
    let scale = move |halves: u32| {
        let value = plot.get().top / 2 * halves;
        if reviewed.get() { t!(percent, percent = value) } else { text::number(value) }
    };
    let title = move || if reviewed.get() { t!(chart_of_danger) } else { t!(chart_of_score) };

    let frame = NodeRef::<Div>::new();
    let press = move |event: MouseEvent| {
        // A click that a screen reader makes has no place on the chart.
        if event.detail() > 0
            && let Some(bounds) = frame.get_untracked().map(|frame| input::bounds(&frame))
        {
            let share = f64::from(event.client_x() - bounds.left) / f64::from(bounds.right - bounds.left);
            store.dispatch(BrowseMsg::PressChart(share));
        }
    };
    view! {
        <section class="card course" aria-label=t!(whole_game)>
            <div class="legend cluster small">
                <p>{title}</p>
                <Sentence class="range" words=stage />
                <Sentence class="mistakes" words=mistake_count />
                <Sentence class="bad-luck" words=unlucky_count />
            </div>
            <div class="chart">
                <div class="scale" aria-hidden="true" translate="no">
                    <span>{move || scale(2)}</span>
                    <span>{move || scale(1)}</span>
                    <span>{move || scale(0)}</span>
                </div>
                <div node_ref=frame class="frame" on:click=press>
                    <svg
                        role="img"
                        aria-label=title
                        viewBox=format!("0 0 {WIDTH} {HEIGHT}")
                        preserveAspectRatio="none"
                    >
                        <path class="rules" d=format!("M0 0H{WIDTH}M0 {}H{WIDTH}", HEIGHT / 2)></path>
                        <path class="rules large-tiles" d=uprights></path>
                        <path class="area" d=move || plot.get().area(&values.read())></path>
                        <path class="bad-luck" d=bad_luck></path>
                        <path class="hollow" d=bad_luck></path>
                        <path class="mistakes" d=move || mistakes(Grade::Mistake)></path>
                        <path class="mistakes blunders" d=move || mistakes(Grade::Blunder)></path>
                        <path class="cursor" d=move || plot.get().upright(at.get())></path>
                    </svg>
                    <TileLabels plot tiles=large_tiles />
                    <Slider />
                </div>
                <Axis plot />
            </div>
        </section>
    }
}

/// Names each new large tile, unless a larger one's label would overlap it.
#[component]
fn TileLabels(plot: Memo<Plot>, tiles: Memo<Vec<(usize, Tile)>>) -> impl IntoView {
    let labels = move || {
        let mut taken = f64::MAX;
        let label = |(at, tile): (usize, Tile)| {
            let place = plot.get().percent(at);
            (taken - place >= LABEL_WIDTH).then(|| {
                taken = place;
                view! {
                    <span class=format!("v{tile}") style:left=format!("{place}%")>
                        {tile.to_string()}
                    </span>
                }
            })
        };
        tiles.get().into_iter().rev().filter_map(label).collect_view()
    };
    view! {
        <div class="made" aria-hidden="true" translate="no">
            {labels}
        </div>
    }
}

/// Move numbers at round intervals.
#[component]
fn Axis(plot: Memo<Plot>) -> impl IntoView {
    let carried = expect_context::<ReviewStore>().select(|state| state.session.place().carried);
    let labels = move || {
        let (plot, carried) = (plot.get(), carried.get());
        let mut rounds = (0..6).flat_map(|power| [1, 2, 5].map(|digit| digit * 10_usize.pow(power)));
        let step = rounds.find(|&step| plot.percent(plot.first + step) >= 2.0 * LABEL_WIDTH).unwrap_or(1);
        let room = LABEL_WIDTH..=100.0 - LABEL_WIDTH / 2.0;
        let label = |at: usize| {
            let left = format!("{}%", plot.percent(at));
            view! { <span style:left=left>{text::number(carried.saturating_add(at) as u32)}</span> }
        };
        let moves = (step - carried % step..=plot.last).step_by(step);
        moves.filter(|&at| room.contains(&plot.percent(at))).map(label).collect_view()
    };
    view! {
        <span class="unit" aria-hidden="true">
            {t!(move_slider)}
        </span>
        <div class="axis" aria-hidden="true" translate="no">
            {labels}
        </div>
    }
}
