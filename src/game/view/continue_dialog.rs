use engine::Tile;
use leptos::prelude::*;

use super::dialog::Dialog;
use super::review_link::ReviewLink;
use crate::components::Button;
use crate::game::model::{Command, GameStore};
use crate::text::{self, t};

/// The pause at the first 2048.
#[component]
pub fn ContinueDialog() -> impl IntoView {
    let store = expect_context::<GameStore>();
    let label = t!(continue_game, tile = text::board::contents(Tile::GOAL.doubled()));
    view! {
        <Dialog title=t!(you_won) class="card result won">
            <Button on_press=store.sends(Command::Continue) label class="primary" />
            <ReviewLink label=t!(review) class="button" />
        </Dialog>
    }
}
