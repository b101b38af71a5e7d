use coach::Grade;
use engine::Tile;
use leptos::html::Div;
use leptos::prelude::*;
use web_sys::MouseEvent;

use super::plot::{HEIGHT, Plot, WIDTH};
use super::timeline::Timeline;
use crate::components::Sentence;
use crate::input;
use crate::model::replay::Msg;
use crate::store::ReplayStore;
use crate::text::{self, numbers::grouped};

/// Labels closer together than this percentage of the chart would overlap.
const LABEL_WIDTH: f64 = 11.0;

/// The review's chances over the game or, until there is a review, the score. A press goes there.
#[component]
pub fn Chart() -> impl IntoView {
    let store = expect_context::<ReplayStore>();
    let reviewed = Memo::new(move |_| store.findings.read().is_some());
    let plot = Memo::new(move |_| Plot {
        moves: store.place.read().moves,
        top: if reviewed.get() { 100 } else { store.final_score.get().unwrap_or(0) },
    });
    let values = Memo::new(move |_| match (store.findings.get(), store.recording.get()) {
        (Some(findings), _) => findings.chances.iter().copied().map(u32::from).collect(),
        (_, Some(recording)) => recording.frames().iter().map(|frame| frame.tally.score).collect(),
        (None, None) => Vec::new(),
    });
    let mistakes = move |grade: Grade| {
        let findings = store.findings.get().unwrap_or_default();
        let graded = findings.mistakes.iter().filter(|&&(_, own)| own == grade);
        plot.get().dots(&values.read(), graded.map(|&(at, _)| at))
    };
    let bad_luck = move || {
        let findings = store.findings.get().unwrap_or_default();
        plot.get().dots(&values.read(), findings.bad_luck.iter().map(|&(at, _)| at))
    };
    let count = move |kind: usize| {
        Memo::new(move |_| {
            store
                .findings
                .get()
                .map(|findings| text::replay::counts(&findings)[kind].clone())
                .unwrap_or_default()
        })
    };
    let scale = move |halves: u32| {
        move || format!("{}{}", grouped(plot.get().top / 2 * halves), if reviewed.get() { "%" } else { "" })
    };
    let title = move || text::replay::chart(reviewed.get());

    let frame = NodeRef::<Div>::new();
    let go_there = move |event: MouseEvent| {
        if let Some(bounds) = frame.get_untracked().map(|frame| input::bounds(&frame)) {
            let share = f64::from(event.client_x() - bounds.left) / f64::from(bounds.right - bounds.left);
            store.dispatch(Msg::Point(share));
        }
    };
    view! {
        <section class="card course" aria-label="The whole game" hidden=move || !store.mode.get().is_replay()>
            <div class="legend" hidden=move || plot.get().moves == 0>
                <p>{title}</p>
                <Sentence class="mistakes" words=count(0) />
                <Sentence class="bad-luck" words=count(1) />
            </div>
            <div class="chart" hidden=move || plot.get().moves == 0>
                <div class="scale" aria-hidden="true" translate="no">
                    <span>{scale(2)}</span>
                    <span>{scale(1)}</span>
                    <span>{scale(0)}</span>
                </div>
                <div node_ref=frame class="frame" on:click=go_there>
                    <svg role="img" aria-label=title viewBox=format!("0 0 {WIDTH} {HEIGHT}") preserveAspectRatio="none">
                        <path class="rules" d=format!("M0 0H{WIDTH}M0 {}H{WIDTH}", HEIGHT / 2)></path>
                        <path class="area" d=move || plot.get().area(&values.read())></path>
                        <path class="bad-luck" d=bad_luck></path>
                        <path class="hollow" d=bad_luck></path>
                        <path class="mistakes" d=move || mistakes(Grade::Mistake)></path>
                        <path class="mistakes blunders" d=move || mistakes(Grade::Blunder)></path>
                        <path class="cursor" d=move || plot.get().upright(store.place.read().at)></path>
                    </svg>
                </div>
                <Axis plot />
            </div>
            <Timeline />
        </section>
    }
}

/// Move numbers at round intervals.
#[component]
fn Axis(plot: Memo<Plot>) -> impl IntoView {
    let store = expect_context::<ReplayStore>();
    let carried = Memo::new(move |_| store.place.read().carried);
    let labels = move || {
        let (plot, carried) = (plot.get(), carried.get());
        let rounds = (0..6).flat_map(|power| [1, 2, 5].map(|digit| digit * 10_usize.pow(power)));
        let step = rounds.into_iter().find(|&step| plot.percent(step) >= 2.0 * LABEL_WIDTH).unwrap_or(1);
        let room = LABEL_WIDTH..=100.0 - LABEL_WIDTH / 2.0;
        let label = |at: usize| {
            view! { <span style:left=format!("{}%", plot.percent(at))>{grouped(carried.saturating_add(at) as u32)}</span> }
        };
        let moves = (step - carried % step..=plot.moves).step_by(step);
        moves.filter(|&at| room.contains(&plot.percent(at))).map(label).collect_view()
    };
    view! {
        <span class="unit" aria-hidden="true">"Move"</span>
        <div class="axis" aria-hidden="true" translate="no">{labels}</div>
    }
}

/// A button to jump to each new largest tile, and the accuracy between them.
#[component]
pub fn Stages() -> impl IntoView {
    let store = expect_context::<ReplayStore>();
    let milestones =
        Memo::new(move |_| store.recording.get().map(|recording| recording.milestones()).unwrap_or_default());
    let accuracy = Memo::new(move |_| {
        store.findings.get().map(|findings| text::replay::stages(&findings)).unwrap_or_default()
    });
    let jump = move |(at, tile): (usize, Tile)| {
        view! {
            <button
                type="button"
                class=format!("v{tile}")
                aria-label=text::replay::milestone(tile, &store.place.get_untracked(), at)
                translate="no"
                on:click=move |_| store.dispatch(Msg::Visit(at))
            >
                {tile.to_string()}
            </button>
        }
    };
    view! {
        <section hidden=move || milestones.read().is_empty() || !store.mode.get().is_replay()>
            <h2>"Tile by tile"</h2>
            <div class="milestones" role="group" aria-label="Jump to a new largest tile">
                {move || milestones.get().into_iter().map(jump).collect_view()}
            </div>
            <Sentence words=accuracy />
        </section>
    }
}
