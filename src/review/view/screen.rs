use leptos::prelude::*;

use super::comment::CommentCard;
use super::opener::Opener;
use super::parts::Part;
use crate::browser::address::game_url;
use crate::components::{Alert, Board, Button, Icon, LinkToCopy, Marker, Scoreboard, StatusLine};
use crate::frame::{Header, LinkRow, MenuRow, Row, Sheet, StorageFault, Switch};
use crate::input::BoardFocus;
use crate::model::Menu;
use crate::review::model::messages::Msg;
use crate::review::model::state::{Mode, ReviewState, ReviewStore};
use crate::review::modes::browse::BrowseMsg;
use crate::review::modes::drill::DrillMsg;
use crate::review::modes::set_up::{self, SetUpMsg};
use crate::review::modes::{browse, drill, games, practice};
use crate::review::text;
use crate::text::t;

/// The whole page. `style/review.css` arranges it.
#[component]
pub fn Screen() -> impl IntoView {
    let store = expect_context::<ReviewStore>();
    let mode = store.select(|state| state.mode.name());
    let shows_game = store.select(ReviewState::shows_game);
    let has_summary = store.select(|state| state.shows_game() && state.session.has_summary());
    let in_summary = store.select(|state| state.is_browsing() && state.session.shows_summary());
    let has_moves = store.select(|state| state.session.place().moves > 0);
    // The built page cannot know whether its address names a game, so it shows a board.
    let is_empty = store.select(|state| cfg!(target_arch = "wasm32") && state.is_empty());
    let faultless =
        store.select(|state| state.session.findings().is_some_and(|found| found.mistakes.is_empty()));
    let announcement = store.select(|state| state.session.announcement.clone());
    view! {
        <Sheet own_menu=|_| More().into_any() />
        <StorageFault />
        <Refusal />
        <div
            class="review"
            class:replaying=shows_game
            class:has-summary=has_summary
            class:in-summary=in_summary
            class:charted=has_moves
            class:empty=is_empty
            class:closed=store.select(|state| state.scene.is_closed)
            class:faultless=faultless
            data-mode=mode
            data-first-screen
        >
            <Header title=store.select(text::heading) />
            <ModeView part=Part::Lead />
            <div class="table">
                <Stage />
                <div class="choices main">
                    <ModeView part=Part::MainButtons />
                </div>
                <Scoreboard
                    tally=store.select(|state| state.scene.snapshot.tally)
                    turn=store.select(|state| state.session.turn)
                    best=store.select(|state| state.session.final_score().unwrap_or(0))
                    best_label=t!(final_score)
                />
            </div>
            <ModeView part=Part::Palette />
            <CommentCard />
            <div class="choices other">
                <ModeView part=Part::OtherButtons />
            </div>
            <ModeView part=Part::Chart />
        </div>
        <div class="review-below">
            <ModeView part=Part::Below />
            <Opener />
        </div>
        <StatusLine words=move || text::announcement(&announcement.read().what) />
    }
}

#[component]
fn More() -> impl IntoView {
    let store = expect_context::<ReviewStore>();
    let is_list = store.select(|state| state.mode.list().is_some());
    let is_on_game = store.select(|state| state.shows_game() && state.session.place().moves > 0);
    let has_mistakes = store.select(|state| state.session.mistakes().next().is_some());
    let has_game = store.select(|state| state.session.recording.is_some() && state.mode.list().is_none());
    let is_coached = store.select(|state| state.session.library.preferences.coach);
    view! {
        <Show when=move || is_on_game.get()>
            <Row on_press=store.sends(BrowseMsg::TogglePlayback) label=t!(play_moves) icon=Icon::PLAY />
            <Show when=move || has_mistakes.get()>
                <Row
                    on_press=store.sends(BrowseMsg::PreviousMistake)
                    label=t!(previous_mistake)
                    icon=Icon::PREVIOUS
                />
            </Show>
            <Row on_press=store.sends(Msg::PlayFromHere) label=t!(play_from_here) icon=Icon::GRID />
            <Row on_press=store.sends(DrillMsg::Start) label=t!(drill) icon=Icon::FLAG />
            <Switch
                on_press=store.sends(Msg::ToggleCoach)
                label=t!(coach_me)
                icon=Icon::COACH
                is_on=is_coached
            />
            <hr />
        </Show>
        <Row on_press=store.sends(Msg::Import) label=t!(open_replay) icon=Icon::OPEN />
        <Show when=move || has_game.get()>
            <Row on_press=store.sends(Msg::Save) label=t!(save_verse) icon=Icon::SAVE />
        </Show>
        <Show when=move || !is_list.get()>
            <Row on_press=store.sends(SetUpMsg::Start) label=t!(set_up_heading) icon=Icon::EDIT />
            <hr />
            <LinkRow path="replay/#games" label=t!(your_games) icon=Icon::GAMES />
        </Show>
        <MenuRow menu=Menu::Settings label=t!(settings) icon=Icon::SETTINGS />
    }
}

/// The board, with the best move and the played move drawn on its edges.
#[component]
fn Stage() -> impl IntoView {
    let store = expect_context::<ReviewStore>();
    let focus = expect_context::<BoardFocus>();
    let grade = store.select(|state| state.scene.grade.map(text::grade_id));
    let best = store.select(|state| state.scene.best);
    let played = store.select(|state| state.scene.played.filter(|&played| Some(played) != state.scene.best));
    view! {
        <div class="stage" data-grade=grade>
            <div node_ref=focus.stage class="play">
                <Board
                    label=t!(replay_board)
                    board=store.select(|state| state.scene.snapshot.board)
                    turn=store.select(|state| state.session.turn)
                    blocked=store.select(|state| state.session.blocked)
                    marked=store.select(|state| state.scene.marked)
                    speed=store.select(|state| state.session.library.preferences.animation)
                />
            </div>
            <ModeView part=Part::OnBoard />
            <Marker class="marker played" direction=played />
            <Marker class="marker advised" direction=best />
        </div>
    }
}

/// The page's refusal, if it has one. A game that cannot be saved or copied comes with its link.
#[component]
fn Refusal() -> impl IntoView {
    let store = expect_context::<ReviewStore>();
    let alert = store.select(|state| state.session.alert.clone());
    let copied = store.select(|state| state.session.link_copied);
    let offer = move |link: &str| {
        view! {
            <div class="choices">
                <LinkToCopy link=game_url() + link />
                <Button on_press=store.sends(Msg::CopyLink) label=t!(copy_link) />
                <span hidden=move || !copied.get()>{t!(copied)}</span>
            </div>
        }
    };
    move || {
        let alert = alert.get()?;
        let (words, offer) = (text::alert(&alert), alert.link().map(offer));
        Some(view! {
            <Alert words on_dismiss=store.sends(Msg::DismissAlert)>
                {offer}
            </Alert>
        })
    }
}

/// The modes that have views of their own. A what-if line keeps those of browsing.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Layout {
    Browse,
    Practice,
    SetUp,
    Drill,
    Games,
}

/// What the open mode puts in one part of the page.
#[component]
fn ModeView(part: Part) -> impl IntoView {
    let layout = expect_context::<ReviewStore>().select(|state| match state.mode {
        Mode::Browse | Mode::WhatIf(_) => Layout::Browse,
        Mode::Practice(_) => Layout::Practice,
        Mode::SetUp(_) => Layout::SetUp,
        Mode::Drill(_) => Layout::Drill,
        Mode::Games(_) => Layout::Games,
    });
    move || match layout.get() {
        Layout::Browse => browse::view::view(part),
        Layout::Practice => practice::view::view(part),
        Layout::SetUp => set_up::view::view(part),
        Layout::Drill => drill::view::view(part),
        Layout::Games => games::view::view(part),
    }
}
