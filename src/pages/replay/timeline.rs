use leptos::html::Input;
use leptos::prelude::*;

use super::action::Action;
use super::picker::Picker;
use crate::components::Icon;
use crate::model::replay::{Msg, Place, ReplayState, SPEEDS};
use crate::store::ReplayStore;
use crate::text;

/// The slider, either end of the game, and the speed of playback.
#[component]
pub fn Timeline() -> impl IntoView {
    let store = expect_context::<ReplayStore>();
    let seek = move |event| {
        let number: usize = event_target_value(&event).parse().unwrap_or(0);
        store.dispatch(Msg::Seek(number.saturating_sub(store.place.get_untracked().carried)));
    };
    // One effect sets all three, since a browser clamps the value to the range that it has just then.
    let slider = NodeRef::<Input>::new();
    Effect::new(move || {
        if let (Some(slider), Place { at, moves, carried, .. }) = (slider.get(), store.place.get()) {
            slider.set_min(&carried.to_string());
            slider.set_max(&carried.saturating_add(moves).to_string());
            slider.set_value(&carried.saturating_add(at).to_string());
        }
    });
    // A screen reader would read out every move of a playback.
    let spoken = store
        .select(|state| if state.playing { "Playing".into() } else { text::replay::place(&state.place()) });
    view! {
        <div class="timeline">
            <Action msg=Msg::Jump(0) label="First move" icon=Icon::FIRST class="wordless" />
            <input node_ref=slider type="range" aria-label="Move" min="0" max="0" aria-valuetext=spoken on:input=seek />
            <Action msg=Msg::Jump(usize::MAX) label="Last move" icon=Icon::LAST class="wordless" />
            <Picker
                label="Speed, in moves a second"
                numbers=SPEEDS.into()
                unit="/s"
                chosen=store.select(ReplayState::speed)
                msg=|speed| Some(Msg::SetSpeed(speed))
            />
        </div>
    }
}
