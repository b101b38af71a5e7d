use leptos::html::A;
use leptos::prelude::*;
use web_sys::MouseEvent;

use crate::input::{BoardFocus, is_plain_click};

/// A link to one of the player's games. Another tab may not know a game by its id, so it is given the moves.
#[component]
pub fn GameLink(
    /// Returns the address, by the game's id if the link opens in this tab.
    address: Callback<bool, String>,
    /// It stands in until the link is touched, because writing out the moves after every move would slow play.
    href: String,
    class: &'static str,
    /// As for a [`Button`](super::Button).
    #[prop(optional)]
    name: Option<&'static str>,
    #[prop(optional)] on_follow: Option<Callback<()>>,
    children: Children,
) -> impl IntoView {
    let node = expect_context::<BoardFocus>().rescued_ref::<A>();
    let fill = move |in_this_tab: bool| {
        if let Some(link) = node.get_untracked() {
            link.set_href(&address.run(in_this_tab));
        }
    };
    let follow = move |event: MouseEvent| {
        fill(is_plain_click(&event));
        on_follow.inspect(|on_follow| on_follow.run(()));
    };
    view! {
        <a
            node_ref=node
            class=class
            href=href
            data-control=name
            on:pointerdown=move |_| fill(false)
            on:focus=move |_| fill(false)
            on:click=follow
        >
            {children()}
        </a>
    }
    .into_any()
}
