use leptos::prelude::*;

use super::state::WhatIf;
use crate::components::Button;
use crate::model::replay::Msg;
use crate::modes::entry::{Part, ReplayStore};
use crate::text::t;

/// The rest of the page is the game's.
pub fn view(part: Part) -> Option<AnyView> {
    (part == Part::MainButtons).then(|| view! { <BackButton /> }.into_any())
}

#[component]
fn BackButton() -> impl IntoView {
    let store = expect_context::<ReplayStore>();
    let label = store.select(|state| Some(t!(back_to_move, number = state.mode::<WhatIf>()?.left_at)));
    view! { <Button on_press=store.sends(Msg::Leave) label class="primary wide" /> }
}
