use coach::Cells;
use leptos::prelude::*;
use web_sys::KeyboardEvent;

use super::action::Action;
use super::alert::AlertBox;
use super::chart::ScoreChart;
use super::opener::Opener;
use super::review::ReviewPanel;
use super::transport::Transport;
use crate::components::{Board, BoardFocus, Scoreboard, StatusLine};
use crate::input;
use crate::model::replay::{Msg, ReplayState};
use crate::store::ReplayStore;
use crate::text;

/// The whole page. `style/replay.css` arranges it.
#[component]
pub fn Screen() -> impl IntoView {
    let store = expect_context::<ReplayStore>();
    let focus = expect_context::<BoardFocus>();
    let on_key = move |event: KeyboardEvent| {
        let press = focus.stage.get_untracked().and_then(|stage| input::key_press(&event, &stage));
        if let Some(press) = press.filter(|&press| ReplayState::takes(press)) {
            event.prevent_default();
            store.dispatch(Msg::Key(press));
        }
    };
    let final_score = Memo::new(move |_| store.final_score.get().unwrap_or(0));

    view! {
        <header>
            <a class="button" href=move || format!("../{}", store.way_back.read())>"Back to the game"</a>
            <h1>"Replay"</h1>
        </header>
        <Show when=move || store.alert.read().is_some()>
            <AlertBox />
        </Show>
        <div class="screen">
            <Scoreboard tally=store.tally turn=store.turn best=final_score best_label="Final score" />
            <div node_ref=focus.stage class="stage" on:keydown=on_key>
                <Board
                    label="Replay board"
                    board=store.board
                    turn=store.turn
                    marked=Memo::new(|_| Cells::default())
                    speed=move || store.peek(|state| state.preferences.animation)
                    node_ref=focus.board
                />
            </div>
            <div class="controls">
                <Transport />
                <div class="choices">
                    <Action msg=Msg::PlayFromHere label="Play from here" class="primary" />
                    <Action msg=Msg::Review label="Review" />
                </div>
            </div>
            <div class="extras" data-messages="">
                <ScoreChart />
            </div>
        </div>
        <div class="panels">
            <ReviewPanel />
            <Opener />
        </div>
        <StatusLine count=store.select(|state| state.announcement.0) words=move || store.peek(|state| text::replay::announcement(&state.announcement.1)) />
    }
}
