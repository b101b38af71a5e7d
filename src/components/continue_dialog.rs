use engine::Action;
use leptos::prelude::*;

use super::{Button, Sentence};
use crate::announce;
use crate::reactive::text;
use crate::store::Store;

/// The pause at the first 2048.
#[component]
pub fn ContinueDialog(store: Store) -> impl IntoView {
    view! {
        <div class="dialog won" role="dialog" aria-labelledby="dialog-title" tabindex="-1">
            <h2 id="dialog-title">"You made 2048!"</h2>
            <Sentence class="result" words=text(move || announce::result(&store.scene.get())) />
            <div class="choices">
                <Button name="Continue" class="primary" press=move || store.play(Action::Continue) />
                <Button name="New Game" press=move || store.new_game() />
            </div>
            <div class="sparks" inner_html="<i></i>".repeat(12)></div>
        </div>
    }
}
