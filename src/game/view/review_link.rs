use leptos::prelude::*;

use crate::components::{GameLink, Icon};
use crate::game::model::{GameStore, Msg};

/// A link that hands this game to the review board.
#[component]
pub fn ReviewLink(
    label: String,
    class: &'static str,
    #[prop(optional)] name: Option<&'static str>,
) -> impl IntoView {
    let store = expect_context::<GameStore>();
    let by_moves = store.select(|state| state.playing.fragment());
    let by_id = store.select(|state| state.playing.id().fragment());
    let address = Callback::new(move |in_this_tab| {
        format!("replay/{}&review", if in_this_tab { by_id } else { by_moves }.get_untracked())
    });
    let on_follow = Callback::new(move |()| store.dispatch(Msg::LeavingForReview));
    view! {
        <GameLink address href="replay/".into() class nostrip:name=name on_follow>
            {Icon::REVIEW.view()}
            <span>{label}</span>
        </GameLink>
    }
}
