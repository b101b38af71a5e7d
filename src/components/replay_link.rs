use leptos::html::A;
use leptos::prelude::*;

use super::focus::BoardFocus;
use super::icon::Icon;
use crate::model::game::Msg;
use crate::store::GameStore;

/// A link that hands the run in hand to the replay page.
#[component]
pub fn ReplayLink(
    label: &'static str,
    icon: Icon,
    /// Whether the review starts at once.
    #[prop(optional)]
    review: bool,
    #[prop(default = "button")] class: &'static str,
) -> impl IntoView {
    let store = expect_context::<GameStore>();
    let focus = expect_context::<BoardFocus>();
    let node = NodeRef::<A>::new();
    on_cleanup(move || {
        if let Some(link) = node.try_get_untracked().flatten() {
            focus.rescue_from(&link);
        }
    });
    // Writing out a long run after every move would slow play, so the address is filled in as the
    // link is touched. That serves a long press and "open in a new tab" too.
    let request = if review { "&review" } else { "" };
    let fill = move || {
        if let Some(link) = node.get_untracked() {
            _ = link.set_attribute(
                "href",
                &format!("replay/{}{request}", store.peek(|state| state.visit.fragment())),
            );
        }
    };
    let follow = move |_| {
        fill();
        store.dispatch(Msg::LeavingForReplay);
    };
    view! {
        <a
            node_ref=node
            class=class
            href="replay/"
            data-control=label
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
