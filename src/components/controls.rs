use engine::{Action, Direction};
use leptos::prelude::*;

use super::Button;
use crate::browser;
use crate::coach::Assistant;
use crate::reactive::text;
use crate::store::Store;
use crate::words::grouped;

const ARROWS: [(Direction, &str, &str); 4] = [
    (Direction::Up, "Move up", "arrow up"),
    (Direction::Left, "Move left", "arrow left"),
    (Direction::Down, "Move down", "arrow down"),
    (Direction::Right, "Move right", "arrow right"),
];

/// The direction buttons and Undo on one side, and on the other the buttons that replace a run.
/// None is ever disabled: that would drop the focus, and a press explains itself aloud.
#[component]
pub fn Controls(store: Store, assistant: Assistant) -> impl IntoView {
    let arrow = move |(direction, name, class)| view! { <Button name class press=move || store.play(Action::Move(direction)) /> };
    let pad = text(move || format!("pad advise-{}", assistant.advised().map_or("none", Direction::name)));
    view! {
        <div class="controls">
            <div class=pad>
                {ARROWS.into_iter().map(arrow).collect_view()}
                <Button name="Undo" class="undo" press=move || store.play(Action::Undo) />
            </div>
            <div class="runs">
                <Button name="Restart" press=move || store.play(Action::Restart) />
                <Button name="New Game" press=move || store.new_game() />
                <BringBack store />
            </div>
        </div>
    }
}

/// It keeps its room while there is nothing on offer, so that nothing moves when there is.
#[component]
fn BringBack(store: Store) -> impl IntoView {
    let score =
        text(move || store.visit().offer().map(|run| grouped(run.game.tally().score)).unwrap_or_default());
    let class = text(move || if score.read().is_empty() { "bring-back absent" } else { "bring-back" }.into());
    let press = move |_| {
        store.bring_back();
        if store.peek().offer().is_none() {
            browser::focus_board();
        }
    };
    view! {
        <button type="button" class=class on:click=press>
            "Bring back "
            <b translate="no" prop:textContent=score></b>
        </button>
    }
}
