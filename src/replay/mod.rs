//! The replay page. It has a wasm of its own, and shares the game's Board and Scoreboard.

mod chart;
mod files;
mod opener;
mod player;
mod review;
mod review_panel;
mod transport;

use leptos::prelude::*;
use saved::{Address, LinkError};
use web_sys::{Event, KeyboardEvent};

use self::chart::ScoreChart;
use self::opener::Opener;
use self::player::Player;
use self::review::Reviewer;
use self::review_panel::ReviewPanel;
use self::transport::Transport;
use crate::components::{Alert, Board, Button, Scoreboard, StatusLine};
use crate::input::keyboard::belongs_to_browser;
use crate::input::keys::{self, Command};
use crate::page::session;
use crate::{announce, browser};

/// Starts the replay page in a browser.
pub fn start() {
    browser::report_panics();
    browser::mount(|| {
        let player = Player::new();
        let reviewer = Reviewer::new(player);
        reviewer.attend();
        files::accept_drops(player);
        let (address, last_run) = (address(), session::last_run());
        link_back(last_run.clone().map(Address::Run).or_else(|| address.clone()?.ok()));
        if let Some(address) = address {
            open_address(address, player, reviewer);
        } else if let Some(recording) = files::imported().or_else(|| last_run.map(Into::into)) {
            player.open(Ok(recording));
        }
        browser::listen("hashchange", move |_: Event| {
            if let Some(address) = self::address() {
                open_address(address, player, reviewer);
            }
        });
        view! { <Page player reviewer /> }
    });
}

/// The page before it has a game, for the built page to show until the wasm arrives.
pub fn shell() -> impl IntoView {
    let player = Player::new();
    view! { <Page player reviewer=Reviewer::new(player) /> }
}

/// What the fragment names, if it is not an ordinary anchor.
fn address() -> Option<Result<Address, LinkError>> {
    Address::parse(&browser::fragment()).transpose()
}

fn open_address(address: Result<Address, LinkError>, player: Player, reviewer: Reviewer) {
    let opened =
        player.open(address.map(|address| address.open(browser::fresh_seed()).into()).map_err(Into::into));
    if opened && browser::fragment().split('&').any(|part| part == "review") {
        reviewer.begin();
    }
}

/// Points the way back at the run that was left, so that coming here costs nothing.
fn link_back(run: Option<Address>) {
    if let Some((link, run)) = browser::find("#back").zip(run) {
        _ = link.set_attribute("href", &format!("../{run}"));
    }
}

fn press(event: &KeyboardEvent, player: Player) {
    use engine::Direction::{Down, Left, Right, Up};

    if belongs_to_browser(event) {
        return;
    }
    let key = event.key();
    match (&*key, keys::command(&key, &event.code())) {
        (_, Some(Command::Move(Left | Down))) => player.step(-1),
        (_, Some(Command::Move(Right | Up))) => player.step(1),
        (_, Some(Command::Read(reading))) => {
            player.notices.say(announce::reading(reading, &untrack(|| player.scene.get())));
        }
        ("PageDown", _) => player.step(-10),
        ("PageUp", _) => player.step(10),
        ("Home", _) => player.jump(0),
        ("End", _) => player.jump(usize::MAX),
        (" ", _) if event.repeat() => {}
        (" ", _) => player.toggle(),
        _ => return,
    }
    event.prevent_default();
}

#[component]
fn Page(player: Player, reviewer: Reviewer) -> impl IntoView {
    view! {
        <div class="screen">
            <Scoreboard scene=player.scene best="Final score" />
            <Alert alert=player.notices.alert />
            <div class="stage" on:keydown=move |event| press(&event, player)>
                <Board scene=player.scene name="Replay board" />
            </div>
            <div class="controls">
                <Transport player />
                <div class="choices">
                    <Button name="Play from here" class="primary" press=move || player.play_from(player.peek()) />
                    <Button name="Review" press=move || reviewer.begin() />
                </div>
            </div>
            <div class="extras">
                <ScoreChart player />
            </div>
        </div>
        <div class="panels">
            <ReviewPanel player reviewer />
            <Opener player />
        </div>
        <StatusLine status=player.notices.status />
    }
}
