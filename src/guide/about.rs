use engine::{SIDE, Tile};
use leptos::prelude::*;

#[component]
pub fn About() -> impl IntoView {
    view! {
        <p>
            {format!(
                "2048 is a sliding puzzle on a {SIDE}×{SIDE} board. Join equal tiles, and work your way up to a tile worth {}. It runs on your device, with no account, adverts or tracking. After one visit it works offline.",
                Tile::GOAL,
            )}
        </p>
    }
}

#[component]
pub fn Progress() -> impl IntoView {
    view! {
        <p>"There is one board, with no levels and no timer. It gets harder by itself, as large tiles take up room. Restart lets you try the same tiles another way, and New Game deals different ones."</p>
        <p>
            "No run or score is kept between visits, and a visit ends when you close the tab. "<b>"Best this visit"</b>
            " rises only with your own moves, in a run that Autoplay has not touched."
        </p>
    }
}
