use leptos::prelude::*;

use crate::reactive::Text;

/// What a button does. Boxed, so that all buttons share one copy of the listener's code.
pub struct Press(Box<dyn Fn()>);

impl<F: Fn() + 'static> From<F> for Press {
    fn from(press: F) -> Self {
        Self(Box::new(press))
    }
}

#[component]
pub fn Button(
    name: &'static str,
    #[prop(optional)] class: &'static str,
    #[prop(into)] press: Press,
) -> impl IntoView {
    view! {
        <button type="button" class=class on:click=move |_| press.0()>
            <span>{name}</span>
        </button>
    }
}

/// A button that is on or off.
#[component]
pub fn Toggle(
    name: &'static str,
    class: &'static str,
    pressed: Text,
    #[prop(into)] press: Press,
) -> impl IntoView {
    view! {
        <button type="button" class=class aria-pressed=pressed on:click=move |_| press.0()>
            {name}
        </button>
    }
}
