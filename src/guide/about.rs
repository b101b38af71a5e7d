use engine::{SIDE, Tile};
use leptos::prelude::*;

use crate::text::t;

#[component]
pub fn About() -> impl IntoView {
    view! { <p>{t!(about, side = SIDE, goal = Tile::GOAL.to_string())}</p> }
}

#[component]
pub fn Progress() -> impl IntoView {
    view! {
        <p>{t!(progress_levels)}</p>
        <p inner_html=t!(progress_visits_html)></p>
    }
}
