use engine::Action;
use leptos::prelude::*;

use super::{Button, Sentence};
use crate::announce;
use crate::reactive::text;
use crate::store::Store;

#[component]
pub fn GameOverDialog(store: Store) -> impl IntoView {
    view! {
        <div class="dialog" role="dialog" aria-labelledby="dialog-title" tabindex="-1">
            <h2 id="dialog-title">"Game over"</h2>
            <Sentence class="result" words=text(move || announce::result(&store.scene.get())) />
            <div class="choices">
                <Button name="Undo" class="primary" press=move || store.play(Action::Undo) />
                <a class="button" href="replay/" data-replay="&review">"Review"</a>
                <Button name="Restart" press=move || store.play(Action::Restart) />
                <Button name="New Game" press=move || store.new_game() />
            </div>
        </div>
    }
}
