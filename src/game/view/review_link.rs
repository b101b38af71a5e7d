use leptos::html::A;
use leptos::prelude::*;
use web_sys::MouseEvent;

use crate::components::Icon;
use crate::game::model::{GameStore, Msg};
use crate::input::{BoardFocus, is_plain_click};

/// A link that hands this game to the review board.
#[component]
pub fn ReviewLink(label: String, class: &'static str) -> impl IntoView {
    let store = expect_context::<GameStore>();
    let node = expect_context::<BoardFocus>().rescued_ref::<A>();
    // Another tab may not know this game by its id, so it is given the moves. Writing those out after every
    // move would slow play, so the address is filled in as the link is touched.
    let by_moves = store.select(|state| state.playing.fragment());
    let by_id = store.select(|state| state.playing.id().fragment());
    let fill = move |fragment: Memo<String>| {
        if let Some(link) = node.get_untracked() {
            link.set_href(&format!("replay/{}&review", fragment.get_untracked()));
        }
    };
    let follow = move |event: MouseEvent| {
        fill(if is_plain_click(&event) { by_id } else { by_moves });
        store.dispatch(Msg::LeavingForReview);
    };
    view! {
        <a
            node_ref=node
            class=class
            href="replay/"
            on:pointerdown=move |_| fill(by_moves)
            on:focus=move |_| fill(by_moves)
            on:click=follow
        >
            {Icon::REVIEW.view()}
            <span>{label}</span>
        </a>
    }
    .into_any()
}
