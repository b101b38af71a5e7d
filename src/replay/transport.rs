use leptos::prelude::*;

use super::player::{Player, SPEEDS};
use crate::components::Button;
use crate::reactive::text;

/// The slider, the step buttons, play and pause, and the speed.
#[component]
pub fn Transport(player: Player) -> impl IntoView {
    let seek = move |event| player.seek(event_target_value(&event).parse().unwrap_or(0));
    let set_speed = move |event| player.speed.set(event_target_value(&event).parse().unwrap_or(SPEEDS[0]));
    let option = move |speed: u32| {
        view! { <option value=speed selected=speed == player.speed.get_untracked()>{format!("{speed}/s")}</option> }
    };
    // One effect sets both, since a browser clamps the value to the maximum that it has just then.
    let slider = NodeRef::<leptos::html::Input>::new();
    Effect::new(move || {
        if let Some(slider) = slider.get() {
            slider.set_max(&player.moves().to_string());
            slider.set_value(&player.at().to_string());
        }
    });
    view! {
        <input
            node_ref=slider
            type="range"
            aria-label="Move"
            min="0"
            max="0"
            // A screen reader would read out every move of a playback.
            aria-valuetext=text(move || if player.is_playing() { "Playing".into() } else { player.describe() })
            on:input=seek
        />
        <div class="transport">
            <Button name="First move" class="arrow left end" press=move || player.jump(0) />
            <Button name="Step back" class="arrow left" press=move || player.step(-1) />
            <button
                type="button"
                class="play"
                on:click=move |_| player.toggle()
                prop:textContent=text(move || if player.is_playing() { "Pause" } else { "Play" }.into())
            >
                // A property is not part of the HTML that shows before the wasm.
                {(!crate::IN_BROWSER).then_some("Play")}
            </button>
            <Button name="Step forward" class="arrow right" press=move || player.step(1) />
            <Button name="Last move" class="arrow right end" press=move || player.jump(usize::MAX) />
            <select aria-label="Speed, in moves a second" on:change=set_speed>
                {SPEEDS.map(option).collect_view()}
            </select>
        </div>
    }
}
