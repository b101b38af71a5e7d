//! The components of Learn.

mod buttons;
mod dialog;
mod endgames;
mod list;
mod screen;

use leptos::prelude::*;

use self::endgames::Endgames;
pub use self::list::List;
use self::screen::Screen;
use super::model::{self, Command, Ending, LearnStore};
use super::text;
use crate::components::{Alert, Icon, LinkToCopy, StatusLine};
use crate::frame::{LinkRow, MenuRow, Row, Sheet, StorageFault};
use crate::library::BACK_TO_GAME;
use crate::model::Menu;
use crate::text::t;

/// The list, and the lesson or puzzle that takes its place.
#[component]
pub fn LivePage() -> impl IntoView {
    let store = expect_context::<LearnStore>();
    let shows_endgames = store.select(|state| state.shows_endgames);
    let announcement = store.select(|state| state.announcement.clone());
    view! {
        <Sheet own_menu=|_| More().into_any() />
        <StorageFault />
        <Refusal />
        <List />
        <Show when=move || shows_endgames.get()>
            <Endgames />
        </Show>
        <Screen />
        <StatusLine words=move || text::announcement(&announcement.read().what) />
    }
}

#[component]
fn More() -> impl IntoView {
    let store = expect_context::<LearnStore>();
    let is_puzzle = store.select(|state| state.puzzle().is_some());
    let is_open = store.select(|state| state.activity.is_some() || state.shows_endgames);
    let is_solved_day = store.select(|state| matches!(state.ending, Some(Ending::Puzzle(_, _, Some(_)))));
    view! {
        <Show when=move || is_solved_day.get()>
            <Row on_press=store.sends(Command::Again) label=t!(solve_again) icon=Icon::RESTART />
        </Show>
        <Show when=move || !is_open.get()>
            <Row on_press=store.sends(Command::AskForBestTile) label=t!(change_level) icon=Icon::LEARN />
        </Show>
        <Show when=move || is_puzzle.get()>
            <Row on_press=store.sends(Command::CopyLink) label=t!(copy_link) icon=Icon::LINK />
        </Show>
        <Show when=move || is_open.get()>
            <LinkRow path=BACK_TO_GAME label=t!(back_to_game) icon=Icon::GRID />
        </Show>
        <LinkRow path="replay/#games" label=t!(your_games) icon=Icon::GAMES />
        <MenuRow menu=Menu::Settings label=t!(settings) icon=Icon::SETTINGS />
    }
}

#[component]
fn Refusal() -> impl IntoView {
    let store = expect_context::<LearnStore>();
    let alert = store.select(|state| Some((state.alert.clone()?, state.course.puzzles.len())));
    move || {
        let (alert, puzzles) = alert.get()?;
        let words = text::alert(&alert, puzzles);
        let link = if let model::Alert::CopyRefused(link) = alert { Some(link) } else { None };
        Some(view! {
            <Alert words on_dismiss=store.sends(Command::DismissAlert)>
                {link.map(|link| view! { <LinkToCopy link /> })}
            </Alert>
        })
    }
}
