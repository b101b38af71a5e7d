use engine::Direction::{self, Down, Left, Right, Up};
use leptos::prelude::*;

use super::GameStore;
use crate::components::{Button, Icon};
use crate::model::game::{Command, GameState};
use crate::text::t;

/// Undo and Hint for one thumb, and the direction pad for the other.
#[component]
pub fn Controls() -> impl IntoView {
    let store = expect_context::<GameStore>();
    let suggests_undo = store.select(GameState::suggests_undo);
    let advised = store.select(|state| state.advised().map(Direction::name));
    let arrow = move |direction: Direction| {
        view! {
            <Button
                on_press=store.sends(Command::Move(direction))
                label=t!(move_button, direction = direction.name())
                icon=Icon::arrow(direction)
                class=direction.name()
                name=direction.name()
                pad=true
            />
        }
    };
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
            <div class="pad" data-hint=advised>
                {[Up, Left, Down, Right].map(arrow).collect_view()}
            </div>
        </div>
    }
}
