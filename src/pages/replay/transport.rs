use engine::Direction;
use leptos::html::Input;
use leptos::prelude::*;

use super::action::Action;
use crate::components::Icon;
use crate::model::replay::{Msg, SPEEDS};
use crate::store::ReplayStore;
use crate::text;

/// The slider, the step buttons, play and pause, and the speed.
#[component]
pub fn Transport() -> impl IntoView {
    let store = expect_context::<ReplayStore>();
    let seek = move |event| store.dispatch(Msg::Seek(event_target_value(&event).parse().unwrap_or(0)));
    let set_speed =
        move |event| store.dispatch(Msg::SetSpeed(event_target_value(&event).parse().unwrap_or(SPEEDS[0])));
    let option = move |speed: u32| {
        view! { <option value=speed selected=speed == store.speed.get_untracked()>{format!("{speed}/s")}</option> }
    };
    // One effect sets both, since a browser clamps the value to the maximum that it has just then.
    let slider = NodeRef::<Input>::new();
    Effect::new(move || {
        if let (Some(slider), place) = (slider.get(), store.place.get()) {
            slider.set_max(&place.moves.to_string());
            slider.set_value(&place.at.to_string());
        }
    });
    // A screen reader would read out every move of a playback.
    let spoken =
        move || if store.playing.get() { "Playing".into() } else { text::replay::place(&store.place.read()) };
    view! {
        <input node_ref=slider type="range" aria-label="Move" min="0" max="0" aria-valuetext=spoken on:input=seek />
        <div class="transport">
            <Action msg=Msg::Jump(0) label="First move" icon=Icon::FIRST class="wordless" />
            <Action msg=Msg::Step(-1) label="Step back" icon=Icon::arrow(Direction::Left) class="wordless" />
            <button type="button" data-control="Play" on:click=move |_| store.dispatch(Msg::TogglePlayback)>
                <span hidden=store.playing>"Play"</span>
                <span hidden=move || !store.playing.get()>"Pause"</span>
            </button>
            <Action msg=Msg::Step(1) label="Step forward" icon=Icon::arrow(Direction::Right) class="wordless" />
            <Action msg=Msg::Jump(usize::MAX) label="Last move" icon=Icon::LAST class="wordless" />
            <select aria-label="Speed, in moves a second" on:change=set_speed>
                {SPEEDS.map(option).collect_view()}
            </select>
        </div>
    }
}
