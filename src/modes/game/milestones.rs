use coach::review::Findings;
use engine::Tile;
use leptos::prelude::*;

use super::messages::GameMsg;
use crate::components::{Button, Sentence};
use crate::modes::entry::ReplayStore;
use crate::text::t;

/// A button to jump to each new largest tile, and the accuracy between them.
#[component]
pub fn Milestones() -> impl IntoView {
    let store = expect_context::<ReplayStore>();
    let recording = store.select(|state| state.session.recording.clone());
    let findings = store.select(|state| state.session.findings().cloned());
    let carried = store.select(|state| state.session.place().carried);
    let milestones =
        Memo::new(move |_| recording.get().map(|recording| recording.milestones()).unwrap_or_default());
    let jump = move |(at, tile): (usize, Tile)| {
        view! {
            <Button
                on_press=store.sends(GameMsg::JumpAndScroll(at))
                label=tile.to_string()
                class=format!("v{tile}")
                attr:aria-label=move || {
                    t!(milestone, tile = tile.to_string(), number = carried.get().saturating_add(at))
                }
                attr:translate="no"
            />
        }
    };
    view! {
        <section hidden=move || milestones.read().is_empty()>
            <h2>{t!(milestones_heading)}</h2>
            <div class="milestones" role="group" aria-label=t!(milestones)>
                {move || milestones.get().into_iter().map(jump).collect_view()}
            </div>
            <Sentence words=Signal::derive(move || accuracy_by_tile(&*findings.get()?)) />
        </section>
    }
}

/// `Accuracy by largest tile: up to 128, 71%; 256, 40%.` It needs two stages to compare.
fn accuracy_by_tile(findings: &Findings) -> Option<String> {
    let stages = findings.summary.as_ref()?.stages.iter().enumerate().filter_map(|(number, stage)| {
        let (tile, percent) = (stage.largest.to_string(), stage.accuracy?);
        Some(match number {
            0 => t!(first_stage, tile = tile, percent = percent),
            _ => t!(later_stage, tile = tile, percent = percent),
        })
    });
    let stages: Vec<String> = stages.collect();
    (stages.len() > 1).then(|| t!(accuracy_by_tile, stages = stages.join(&t!(stage_separator))))
}
