use leptos::prelude::*;

use crate::components::{Button, DirectionPad, Icon};
use crate::game::model::{Command, GameStore, lines};
use crate::text::t;

/// Undo and Hint for one thumb, and the direction pad for the other.
#[component]
pub fn Controls() -> impl IntoView {
    let store = expect_context::<GameStore>();
    let suggests_undo = store.select(lines::suggests_undo);
    view! {
        <div class="controls">
            <div class="helpers" class:offer=suggests_undo>
                <Button
                    on_press=store.sends(Command::Undo)
                    label=t!(undo)
                    icon=Icon::UNDO
                    name="undo"
                    pad=true
                />
                <Button
                    on_press=store.sends(Command::Hint)
                    label=t!(hint)
                    icon=Icon::HINT
                    name="hint"
                    pad=true
                />
            </div>
            <DirectionPad
                on_move=Callback::new(move |direction| store.dispatch(Command::Move(direction)))
                advised=store.select(lines::advised)
            />
        </div>
    }
}
