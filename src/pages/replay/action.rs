use leptos::prelude::*;

use crate::components::Icon;
use crate::model::replay::Msg;
use crate::store::ReplayStore;

/// A button that sends one message.
#[component]
pub fn Action(
    msg: Msg,
    label: &'static str,
    #[prop(optional)] icon: Option<Icon>,
    #[prop(optional)] class: &'static str,
) -> impl IntoView {
    let store = expect_context::<ReplayStore>();
    view! {
        <button type="button" class=class data-control=label on:click=move |_| store.dispatch(msg.clone())>
            {icon.map(Icon::view)}
            <span>{label}</span>
        </button>
    }
}
