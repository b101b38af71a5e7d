use engine::Tile;
use leptos::prelude::*;

use super::dialog::Dialog;
use super::replay_link::ReplayLink;
use crate::components::Button;
use crate::game::model::{Command, GameStore};
use crate::text::{self, t};

/// The pause at the first 2048.
#[component]
pub fn ContinueDialog() -> impl IntoView {
    let store = expect_context::<GameStore>();
    let label = t!(continue_run, tile = text::board::contents(Tile::GOAL.doubled()));
    view! {
        <Dialog title=t!(you_won) class="dialog won">
            <Button on_press=store.sends(Command::Continue) label class="primary" />
            <Button on_press=store.sends(Command::Undo) label=t!(undo) />
            <ReplayLink review=true />
        </Dialog>
    }
}
