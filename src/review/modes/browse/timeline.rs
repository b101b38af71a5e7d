//! The two ways to jump through a game: the slider, and a button for each new largest tile.

use coach::review::Findings;
use engine::Tile;
use leptos::html::Input;
use leptos::prelude::*;

use super::{BrowseMsg, scene};
use crate::components::{Button, Icon, Picker, Sentence};
use crate::review::model::session::SPEEDS;
use crate::review::model::state::ReviewStore;
use crate::text::t;

/// The slider, a button for each end of the game, and the speed of playback.
#[component]
pub fn Timeline() -> impl IntoView {
    let store = expect_context::<ReviewStore>();
    let place = store.select(|state| state.session.place());
    let speed = store.select(|state| state.session.playback.speed);
    // A screen reader would otherwise read out every move of a playback.
    let spoken = store.select(|state| match state.session.playback.playing {
        true => t!(playing),
        false => scene::place(&state.session.place()),
    });
    let seek = move |event| {
        let number: usize = event_target_value(&event).parse().unwrap_or(0);
        store.dispatch(BrowseMsg::Seek(number.saturating_sub(place.get_untracked().carried)));
    };
    // One effect sets all three, because a browser clamps the value to the range that it has just then.
    let slider = NodeRef::<Input>::new();
    Effect::new(move || {
        if let (Some(slider), place) = (slider.get(), place.get()) {
            slider.set_min(&place.number(0).to_string());
            slider.set_max(&place.number(place.moves).to_string());
            slider.set_value(&place.number(place.at).to_string());
        }
    });
    view! {
        <div class="timeline">
            <Button
                on_press=store.sends(BrowseMsg::Jump(0))
                label=t!(first_move)
                icon=Icon::FIRST
                class="quiet wordless"
                name="first-move"
            />
            <input
                node_ref=slider
                type="range"
                aria-label=t!(move_slider)
                min="0"
                max="0"
                aria-valuetext=spoken
                on:input=seek
            />
            <Button
                on_press=store.sends(BrowseMsg::Jump(usize::MAX))
                label=t!(last_move)
                icon=Icon::LAST
                class="quiet wordless"
                name="last-move"
            />
            <Picker
                label=t!(playback_speed)
                options=SPEEDS.map(|speed| (speed, t!(moves_a_second, moves = speed))).into()
                chosen=speed
                on_choose=Callback::new(move |speed| store.dispatch(BrowseMsg::SetSpeed(speed)))
            />
        </div>
    }
}

/// A button to jump to each new largest tile, and the accuracy between them.
#[component]
pub fn Milestones() -> impl IntoView {
    let store = expect_context::<ReviewStore>();
    let recording = store.select(|state| state.session.recording.clone());
    let findings = store.select(|state| state.session.findings().cloned());
    let carried = store.select(|state| state.session.place().carried);
    let milestones =
        Memo::new(move |_| recording.get().map(|recording| recording.milestones()).unwrap_or_default());
    let jump = move |(at, tile): (usize, Tile)| {
        view! {
            <Button
                on_press=store.sends(BrowseMsg::JumpAndScroll(at))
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
