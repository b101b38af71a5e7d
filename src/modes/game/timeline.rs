use leptos::html::Input;
use leptos::prelude::*;

use super::messages::GameMsg;
use super::scene;
use super::state::{GameMode, SPEEDS};
use crate::components::{Button, Icon, Picker};
use crate::modes::entry::ReplayStore;
use crate::text::t;

/// The slider, a button for each end of the game, and the speed of playback.
#[component]
pub fn Timeline() -> impl IntoView {
    let store = expect_context::<ReplayStore>();
    let place = store.select(|state| state.session.place());
    let speed = store.select(|state| state.mode::<GameMode>().map_or(0, |game| game.speed));
    // A screen reader would otherwise read out every move of a playback.
    let spoken = store.select(|state| match state.mode::<GameMode>() {
        Some(game) if game.playing => t!(playing),
        _ => scene::place(&state.session.place()),
    });
    let seek = move |event| {
        let number: usize = event_target_value(&event).parse().unwrap_or(0);
        store.dispatch(GameMsg::Seek(number.saturating_sub(place.get_untracked().carried)));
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
                on_press=store.sends(GameMsg::Jump(0))
                label=t!(first_move)
                icon=Icon::FIRST
                class="wordless"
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
                on_press=store.sends(GameMsg::Jump(usize::MAX))
                label=t!(last_move)
                icon=Icon::LAST
                class="wordless"
                name="last-move"
            />
            <Picker
                label=t!(playback_speed)
                options=SPEEDS.map(|speed| (speed, t!(moves_a_second, moves = speed))).into()
                chosen=speed
                on_choose=Callback::new(move |speed| store.dispatch(GameMsg::SetSpeed(speed)))
            />
        </div>
    }
}
