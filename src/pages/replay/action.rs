use leptos::html::Button;
use leptos::prelude::*;

use crate::components::{BoardFocus, Icon};
use crate::model::replay::Msg;
use crate::store::ReplayStore;

/// A button that sends one message.
#[component]
pub fn Action(
    msg: Msg,
    #[prop(into)] label: Signal<String>,
    #[prop(optional)] icon: Option<Icon>,
    #[prop(optional)] class: &'static str,
) -> impl IntoView {
    let store = expect_context::<ReplayStore>();
    let focus = expect_context::<BoardFocus>();
    let node = NodeRef::<Button>::new();
    on_cleanup(move || {
        if let Some(button) = node.try_get_untracked().flatten() {
            focus.rescue_from(&button);
        }
    });
    view! {
        <button
            node_ref=node
            type="button"
            class=class
            data-control=label.get_untracked()
            on:click=move |_| store.dispatch(msg.clone())
        >
            {icon.map(Icon::view)}
            <span>{label}</span>
        </button>
    }
    .into_any()
}
