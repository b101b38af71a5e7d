use engine::{Direction, Status};
use leptos::prelude::*;

use super::button::{Button, Press};
use super::icon::Icon;
use crate::model::game::{Command, GameState, Note};
use crate::store::GameStore;

const ARROWS: [(Direction, &str); 4] = [
    (Direction::Up, "Move up"),
    (Direction::Left, "Move left"),
    (Direction::Down, "Move down"),
    (Direction::Right, "Move right"),
];

/// Undo and Hint for one thumb, and the direction pad for the other.
#[component]
pub fn Controls() -> impl IntoView {
    let store = expect_context::<GameStore>();
    let arrow = |(direction, label): (Direction, &'static str)| {
        let (command, icon) = (Command::Move(direction), Icon::arrow(direction));
        view! { <Button command label icon class=direction.name() press=Press::Sloppy /> }
    };
    view! {
        // Without this, Chromium spends the first tap after a flick on stopping an unseen fling.
        <div class="controls" on:touchmove=|event| event.prevent_default()>

            <div class="helpers" class:offer=move || store.with(|state| matches!(state.note, Some(Note::Remark(_, true))))>
                // At game over the dialog has it.
                <Show when=move || store.status.get() != Status::Over>
                    <Button command=Command::Undo label="Undo" icon=Icon::UNDO press=Press::Sloppy />
                </Show>
                <Button command=Command::Hint label="Hint" icon=Icon::HINT press=Press::Sloppy />
            </div>
            <div class="pad" data-hint=move || store.with(GameState::advised).map(Direction::name)>
                {ARROWS.into_iter().map(arrow).collect_view()}
            </div>
        </div>
    }
}
