//! The two ways to jump through a game: the slider, and the list of its stages.

use coach::review::Stage;
use course::Endgame;
use engine::Tile;
use leptos::html::Input;
use leptos::prelude::*;
use saved::Recording;

use super::{BrowseMsg, scene};
use crate::components::{Button, TileChip};
use crate::review::model::session::Place;
use crate::review::model::state::ReviewStore;
use crate::text::{endgame_name, t};

/// It lies unseen over the chart.
#[component]
pub fn Slider() -> impl IntoView {
    let store = expect_context::<ReviewStore>();
    let place = store.select(|state| state.session.place());
    let charted = store.select(|state| state.session.charted());
    // A screen reader would otherwise read out every move of a playback.
    let spoken = store.select(|state| match state.session.playback.playing {
        true => t!(playing),
        false => scene::place(&state.session.place()),
    });
    let seek = move |event| {
        let number: usize = event_target_value(&event).parse().unwrap_or(0);
        store.dispatch(BrowseMsg::Seek(number.saturating_sub(place.get_untracked().carried)));
    };
    // Keys range over the whole game, and a pointer over the part that is drawn.
    let is_dragged = RwSignal::new(false);
    // One effect sets all three, because a browser clamps the value to the range that it has just then.
    let slider = NodeRef::<Input>::new();
    Effect::new(move || {
        if let (Some(slider), place) = (slider.get(), place.get()) {
            let (first, last) = if is_dragged.get() { charted.get() } else { (0, place.moves) };
            slider.set_min(&place.number(first).to_string());
            slider.set_max(&place.number(last).to_string());
            slider.set_value(&place.number(place.at).to_string());
        }
    });
    view! {
        <input
            node_ref=slider
            type="range"
            aria-label=t!(move_slider)
            min="0"
            max="0"
            aria-valuetext=spoken
            on:input=seek
            on:pointerdown=move |_| is_dragged.set(true)
            on:pointerup=move |_| is_dragged.set(false)
            on:pointercancel=move |_| is_dragged.set(false)
        />
    }
}

/// How each stage went, with a way to its worst move. Until there is a review, it leads to each new largest tile.
#[component]
pub fn Stages() -> impl IntoView {
    let store = expect_context::<ReviewStore>();
    let stages = store.select(|state| Some(state.session.summary()?.stages.clone()));
    let is_long = store.select(|state| state.session.is_long());
    let recording = store.select(|state| state.session.recording.clone());
    let place = store.select(|state| Place { at: 0, turn: None, score: 0, ..state.session.place() });
    let milestones =
        Memo::new(move |_| recording.get().map(|recording| recording.milestones()).unwrap_or_default());
    let jump = move |(at, tile): (usize, Tile)| {
        view! {
            <Button
                on_press=store.sends(BrowseMsg::JumpAndScroll(at))
                label=tile.to_string()
                class=format!("v{tile}")
                attr:aria-label=t!(milestone, tile = tile.to_string(), number = place.get().number(at))
                attr:translate="no"
            />
        }
    };
    let list = move || match stages.get() {
        Some(stages) => {
            let row = |(at, stage): (usize, &Stage)| {
                let endgame = recording.get().and_then(|game| endgame_of(stage, stages.get(at + 1), &game));
                view! { <StageRow stage=stage.clone() place=place.get() endgame /> }
            };
            let rows = stages.iter().enumerate().map(row);
            view! { <ol class="stages">{rows.collect_view()}</ol> }.into_any()
        }
        None => view! {
            <div class="milestones cluster" role="group" aria-label=t!(milestones)>
                {milestones.get().into_iter().map(jump).collect_view()}
            </div>
        }
        .into_any(),
    };
    view! {
        <details
            open=is_long
            hidden=move || {
                milestones.read().is_empty() || stages.read().as_ref().is_some_and(|stages| stages.len() < 2)
            }
        >
            <summary>{t!(stages_heading)}</summary>
            {list}
        </details>
    }
}

/// Returns the endgame that trains a stage, if that is the game's last on the way to some tile.
fn endgame_of(stage: &Stage, next: Option<&Stage>, game: &Recording) -> Option<Endgame> {
    let largest = |stage: &Stage| game.at(stage.start).board.largest();
    let goal = largest(stage).filter(|&own| next.and_then(largest) != Some(own))?.doubled()?;
    // By its last moves the chain is being merged, or has broken up.
    Endgame::like(game.at(stage.start + stage.moves * 9 / 10).board, goal)
}

#[component]
fn StageRow(stage: Stage, place: Place, endgame: Option<Endgame>) -> impl IntoView {
    let store = expect_context::<ReviewStore>();
    let Stage { tiles, start, moves, accuracy, mistakes, worst } = stage;
    let range = t!(move_range, first = place.number_of_next(start), last = place.number(start + moves));
    let label =
        worst.map_or_else(|| t!(show_me), |worst| t!(worst_move, number = place.number_of_next(worst)));
    let described = range.clone();
    view! {
        <li class="cluster" data-testid="stage">
            <div>
                <span translate="no">
                    {tiles
                        .into_iter()
                        .map(|tile| {
                            view! {
                                <TileChip tile />
                                " "
                            }
                        })
                        .collect_view()}
                </span>
                <p class="small">
                    {range} " · " {t!(stage_accuracy, percent = accuracy.unwrap_or(0))}
                    {(mistakes > 0).then(|| format!(" · {}", t!(mistake_count, mistakes = mistakes)))}
                </p>
            </div>
            <Button
                on_press=store.sends(BrowseMsg::JumpAndScroll(worst.unwrap_or(start)))
                label
                class="quiet"
                attr:aria-description=described
            />
            {endgame
                .map(|endgame| {
                    view! {
                        <a class="button quiet" href=endgame.fragment()>
                            {t!(train_endgame, name = endgame_name(endgame))}
                        </a>
                    }
                })}
        </li>
    }
}
