use leptos::prelude::*;

use super::review_link::ReviewLink;
use crate::components::{Button, Icon, class_if};
use crate::frame::{Frame, MoreButton};
use crate::game::model::{Command, GameStore, today};
use crate::model::Menu;
use crate::text::t;

/// The buttons that replace a game or lead beyond it, far from the thumbs.
#[component]
pub fn Toolbar() -> impl IntoView {
    let (store, frame) = (expect_context::<GameStore>(), expect_context::<Frame>());
    let is_due = store.select(today::is_due);
    let tool = |on_press: Callback<()>, label: String, icon: Icon, name: &'static str| {
        view! { <Button on_press label icon name class="quiet" /> }
    };
    let link = |href: &'static str, label: String, icon: Icon, name: &'static str| {
        view! {
            <a class="button quiet" href=href data-control=name>
                {icon.view()}
                <span>{label}</span>
            </a>
        }
    };
    view! {
        <BringBack />
        <div class="toolbar">
            {tool(store.sends(Command::NewGame), t!(new_game), Icon::NEW, "new-game")}
            {tool(store.sends(Command::Restart), t!(restart), Icon::RESTART, "restart")}
            <Button
                on_press=frame.shows(Some(Menu::Today))
                label=t!(today)
                icon=Icon::TODAY
                name="today"
                class=class_if("quiet", "due", is_due)
                about=Signal::derive(move || is_due.get().then(|| t!(day_not_played)))
            /> {link("learn/", t!(learn), Icon::LEARN, "learn")}
            {link("replay/#games", t!(your_games), Icon::GAMES, "games")}
            <ReviewLink label=t!(review) class="button quiet if-room" name="review" />
            <Button
                on_press=frame.shows(Some(Menu::Share))
                label=t!(share)
                icon=Icon::SHARE
                name="share"
                class="quiet if-room"
            /> <MoreButton class="quiet" />
        </div>
    }
}

#[component]
fn BringBack() -> impl IntoView {
    let store = expect_context::<GameStore>();
    let score =
        store.select(|state| state.offered().map(|game| t!(bring_back_score, score = game.tally.score)));
    view! {
        <Show when=move || score.get().is_some()>
            <Button on_press=store.sends(Command::BringBack) label=t!(bring_back) class="bring-back">
                <small prop:textContent=score></small>
            </Button>
        </Show>
    }
}
