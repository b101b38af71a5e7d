use engine::Direction;
use leptos::prelude::*;

use super::alert::Refusal;
use super::comment::CommentCard;
use super::opener::Opener;
use super::stage::Stage;
use crate::components::{Button, Icon, Scoreboard, StatusLine};
use crate::model::replay::{Msg, ReplayState};
use crate::modes::set_up::SetUpMsg;
use crate::modes::{ModeView, Part, ReplayStore};
use crate::text::{self, t};

/// The whole page. `style/replay.css` arranges it.
#[component]
pub fn Screen() -> impl IntoView {
    let store = expect_context::<ReplayStore>();
    let mode = store.select(|state| state.open_mode().name());
    let shows_game = store.select(ReplayState::shows_game);
    let has_summary = store.select(|state| state.shows_game() && state.session.has_summary());
    let in_summary = store.select(|state| state.is_in_game() && state.session.shows_summary());
    let has_moves = store.select(|state| state.session.place().moves > 0);
    let faultless =
        store.select(|state| state.session.findings().is_some_and(|found| found.mistakes.is_empty()));
    let way_back = store.select(|state| format!("../{}", state.session.way_back));
    let announcement = store.select(|state| state.session.announcement.clone());
    view! {
        <Refusal />
        <div
            class="screen"
            class:replaying=shows_game
            class:has-summary=has_summary
            class:in-summary=in_summary
            class:charted=has_moves
            class:faultless=faultless
            data-mode=mode
            data-first-screen
        >
            <header>
                <h1 class="unseen">{t!(replay_heading)}</h1>
                <a class="button" href=way_back>
                    {Icon::arrow(Direction::Left).view()}
                    <span>{t!(back_to_game)}</span>
                </a>
                <Button on_press=store.sends(Msg::Import) label=t!(import) icon=Icon::OPEN name="import" />
                <Button
                    on_press=store.sends(SetUpMsg::Start)
                    label=t!(set_up)
                    icon=Icon::EDIT
                    name="set-up"
                />
            </header>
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
        <div class="below">
            <ModeView part=Part::Below />
            <Opener />
        </div>
        <StatusLine words=move || text::replay::announcement(&announcement.read().what) />
    }
}
