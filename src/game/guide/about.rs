//! The sections of the guide that are only prose.

use engine::{SIDE, Tile};
use leptos::prelude::*;

use crate::library::LONG_GAME;
use crate::text::t;

#[component]
pub fn About() -> impl IntoView {
    view! { <p>{t!(about, side = SIDE, goal = Tile::GOAL.to_string())}</p> }
}

#[component]
pub fn Progress() -> impl IntoView {
    view! {
        <p>{t!(progress_levels)}</p>
        <p inner_html=t!(progress_kept_html)></p>
        <p inner_html=t!(progress_backup_html)></p>
    }
}

#[component]
pub fn KeepAndShare() -> impl IntoView {
    view! {
        <p inner_html=t!(keep_games_html)></p>
        <p inner_html=t!(keep_bring_back_html, long = LONG_GAME)></p>
        <p inner_html=t!(keep_share_html)></p>
        <p inner_html=t!(keep_today_html)></p>
        <p inner_html=t!(keep_replay_html)></p>
    }
}

#[component]
pub fn Coach() -> impl IntoView {
    view! {
        <p>{t!(coach_download)}</p>
        <p inner_html=t!(coach_hints_html)></p>
        <p inner_html=t!(coach_review_html)></p>
    }
}
