use leptos::prelude::*;

use crate::components::{Button, Icon};
use crate::game::model::{Command, GameStore, Pace};
use crate::text::t;

/// They stand below the board while Autoplay is on, since a menu would hide its moves.
#[component]
pub fn AutoplayControls() -> impl IntoView {
    let store = expect_context::<GameStore>();
    let option = move |(label, pace): (String, Pace)| {
        let pressed = store.select(move |state| state.pace == pace);
        view! { <Button on_press=store.sends(Command::SetPace(pace)) label pressed /> }
    };
    let paces =
        [(t!(speed_slow), Pace::Slow), (t!(speed_normal), Pace::Normal), (t!(speed_fast), Pace::Fast)];
    view! {
        <div class="autoplay cluster">
            <Button
                on_press=store.sends(Command::ToggleAutoplay)
                label=t!(autoplay)
                icon=Icon::PAUSE
                pressed=true
                class="wordless"
            />
            <div class="choices" role="group" aria-label=t!(speed)>
                {paces.map(option)}
            </div>
        </div>
    }
    .into_any()
}
