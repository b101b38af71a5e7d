use leptos::prelude::*;

use super::more::MorePanel;
use super::share::SharePanel;
use crate::components::{Button, Icon};
use crate::game::model::{Command, GameStore, Panel};
use crate::text::t;

/// The buttons that replace a run or lead beyond it, far from the thumbs, and the panels that they open.
#[component]
pub fn Toolbar() -> impl IntoView {
    let store = expect_context::<GameStore>();
    let is_sharing = store.select(|state| state.panel == Some(Panel::Share));
    let shows_more = store.select(|state| state.panel == Some(Panel::More));
    let learn = store.select(|state| format!("learn/{}", state.run_to_carry().unwrap_or_default()));
    let tool = move |command: Command, label: String, icon: Icon, name: &'static str| {
        view! { <Button on_press=store.sends(command) label icon name /> }
    };
    view! {
        <BringBack />
        <div class="toolbar">
            {tool(Command::NewGame, t!(new_game), Icon::NEW, "new-game")}
            {tool(Command::Restart, t!(restart), Icon::RESTART, "restart")}
            {tool(Command::TodaysGame, t!(todays_game), Icon::TODAY, "today")}
            <a class="button" href=learn data-control="learn">
                {Icon::LEARN.view()}
                <span>{t!(learn)}</span>
            </a> <PanelButton panel=Panel::Share /> <PanelButton panel=Panel::More />
        </div>
        <div class="popover">
            <Show when=move || is_sharing.get()>
                <SharePanel />
            </Show>
            <Show when=move || shows_more.get()>
                <MorePanel />
            </Show>
        </div>
    }
}

#[component]
pub fn PanelButton(panel: Panel) -> impl IntoView {
    let store = expect_context::<GameStore>();
    let expanded = store.select(move |state| state.panel == Some(panel));
    let (label, icon, name) = match panel {
        Panel::Share => (t!(share), Icon::SHARE, "share"),
        Panel::DialogShare => (t!(share), Icon::SHARE, "dialog-share"),
        Panel::More => (t!(more), Icon::MORE, "more"),
    };
    view! { <Button on_press=store.sends(Command::TogglePanel(panel)) label icon name expanded /> }
}

#[component]
fn BringBack() -> impl IntoView {
    let store = expect_context::<GameStore>();
    let score = store.select(|state| Some(state.visit.kept().nth(state.visit.offer()?)?.tally().score));
    view! {
        <Show when=move || score.get().is_some()>
            <Button on_press=store.sends(Command::BringBack) label=t!(bring_back) class="bring-back">
                <small prop:textContent=move || {
                    t!(bring_back_score, score = score.get().unwrap_or(0))
                }></small>
            </Button>
        </Show>
    }
}
