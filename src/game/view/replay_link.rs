use leptos::html::A;
use leptos::prelude::*;

use crate::components::Icon;
use crate::game::model::{GameStore, Msg};
use crate::input::BoardFocus;
use crate::text::t;

/// A link that hands the current run to the replay page.
#[component]
pub fn ReplayLink(
    /// Whether the review starts at once.
    #[prop(optional)]
    review: bool,
    #[prop(default = "button")] class: &'static str,
) -> impl IntoView {
    let store = expect_context::<GameStore>();
    let node = expect_context::<BoardFocus>().rescued_ref::<A>();
    let (label, icon, request) =
        if review { (t!(review), Icon::REVIEW, "&review") } else { (t!(replay), Icon::OPEN, "") };
    // Writing out a long run after every move would slow play, so the address is filled in as the
    // link is touched. That serves a long press and "open in a new tab" too.
    let address = store.select(move |state| format!("replay/{}{request}", state.visit.fragment()));
    let fill = move || {
        if let Some(link) = node.get_untracked() {
            link.set_href(&address.get_untracked());
        }
    };
    let follow = move |_| {
        fill();
        store.dispatch(Msg::LeavingForReplay { review });
    };
    view! {
        <a
            node_ref=node
            class=class
            href="replay/"
            on:pointerdown=move |_| fill()
            on:focus=move |_| fill()
            on:click=follow
        >
            {icon.view()}
            <span>{label}</span>
        </a>
    }
    .into_any()
}
