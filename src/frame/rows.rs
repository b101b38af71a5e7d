//! The rows of a menu.

use engine::Direction;
use leptos::prelude::*;

use super::signals::Frame;
use crate::components::{Button, Icon};
use crate::model::Menu;

#[component]
pub fn Row(
    on_press: Callback<()>,
    #[prop(into)] label: MaybeProp<String>,
    icon: Icon,
    /// Small print under the label.
    #[prop(optional)]
    about: Option<String>,
) -> impl IntoView {
    // The small print describes the row, and is no part of its name.
    let described = about.clone();
    view! {
        <Button on_press label icon class="row" about=described>
            {about.map(|about| view! { <small aria-hidden="true">{about}</small> })}
        </Button>
    }
    .into_any()
}

/// `path` is from the game's page.
#[component]
pub fn LinkRow(path: &'static str, label: String, icon: Icon) -> impl IntoView {
    view! {
        <a class="button row" href=format!("{}{path}", expect_context::<Frame>().to_game)>
            {icon.view()}
            <span>{label}</span>
        </a>
    }
    .into_any()
}

/// A row that leads to another menu.
#[component]
pub fn MenuRow(menu: Menu, label: String, #[prop(optional)] icon: Option<Icon>) -> impl IntoView {
    let on_press = expect_context::<Frame>().shows(Some(menu));
    view! {
        <Button on_press label icon class="row">
            <i class="onward">{Icon::arrow(Direction::Right).view()}</i>
        </Button>
    }
    .into_any()
}

#[component]
pub fn Switch(
    on_press: Callback<()>,
    label: String,
    #[prop(into)] is_on: Signal<bool>,
    #[prop(optional)] icon: Option<Icon>,
    #[prop(optional)] about: Option<String>,
) -> impl IntoView {
    let described = about.clone();
    view! {
        <Button on_press label icon class="row" switch=true pressed=is_on about=described>
            {about.map(|about| view! { <small aria-hidden="true">{about}</small> })}
            <i class="switch"></i>
        </Button>
    }
    .into_any()
}
