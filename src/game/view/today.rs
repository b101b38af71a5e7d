//! The Today sheet: the week, and the game and the puzzle of one of its days.

use leptos::prelude::*;

use super::below::CurrentLine;
use crate::components::{Button, Icon, Sentence, class_if};
use crate::frame::Frame;
use crate::game::model::{Command, GameState, GameStore, lines, today};
use crate::game::text;
use crate::library::{LibraryMsg, date, days};
use crate::text::{self as words, sentences, t};

#[component]
pub fn Today() -> impl IntoView {
    let (store, frame) = (expect_context::<GameStore>(), expect_context::<Frame>());
    let heading = store.select(|state| words::date(today::chosen_date(state)));
    let result = store.select(|state| text::day_result(state, today::chosen_date(state)));
    let in_a_row = store.select(|state| match days::in_a_row(&state.library) {
        0 => String::new(),
        days => t!(days_in_a_row, days = days),
    });
    let game = store.select(|state| if state.days_back == 0 { t!(todays_game) } else { t!(that_days_game) });
    let puzzle =
        store.select(|state| if state.days_back == 0 { t!(todays_puzzle) } else { t!(that_days_puzzle) });
    let puzzle_link = store.select(|state| today::puzzle_link(today::chosen_date(state)));
    let share = store.select(|state| if state.can_share { t!(share_result) } else { t!(copy_result) });
    let is_finished = store.select(|state| today::finished(state, today::chosen_date(state)).is_some());
    let is_game_next = store.select(|state| {
        today::finished(state, today::chosen_date(state)).is_none_or(|finished| finished.game.is_none())
    });
    let is_all_done = store.select(|state| {
        today::finished(state, today::chosen_date(state))
            .is_some_and(|finished| finished.game.is_some() && finished.puzzle.is_some())
    });
    let forgets = store.select(|state| !state.library.preferences.remember);
    view! {
        <div class="today stack">
            <div class="week" role="group" aria-label=t!(last_seven_days)>
                {(0..days::WEEK).rev().map(|back| view! { <Day back /> }).collect_view()}
            </div>
            <Sentence class="in-a-row" words=in_a_row />
            <div class="result-of-day" aria-live="polite">
                <Sentence class="date" words=heading />
                <Sentence words=result />
            </div>
            <Button
                on_press=store.sends(Command::DailyGame)
                label=game
                class=class_if("", "primary", is_game_next)
            />
            <a
                class="button"
                class:primary=move || !is_game_next.get() && !is_all_done.get()
                href=puzzle_link
                prop:textContent=puzzle
            ></a>
            <Show when=move || is_finished.get()>
                <Button
                    on_press=store.sends(Command::ShareDay)
                    label=share
                    icon=Icon::SHARE
                    class=class_if("", "primary", is_all_done)
                />
            </Show>
            <Show when=move || forgets.get()>
                <Sentence words=t!(today_not_remembered) />
                <Button on_press=frame.sends(LibraryMsg::ToggleRemember) label=t!(remember) />
            </Show>
            <Sentence class="small" words=t!(today_about) />
        </div>
        <div class="receipt" aria-live="polite">
            <CurrentLine line=store.select(lines::line) />
        </div>
    }
}

/// The largest tile of the day's game, over a dot that is filled once its puzzle is solved. A tick shows
/// that the day counts toward the days in a row.
#[component]
fn Day(back: i32) -> impl IntoView {
    let store = expect_context::<GameStore>();
    let select = |part: fn(&GameState, u32) -> String| {
        store.select(move |state| part(state, date::shifted(state.library.today, -back)))
    };
    let name = select(|_, day| t!(weekday, day = date::weekday(day)));
    let tile = select(|state, day| {
        let largest = days::first_try(&state.library, day).and_then(|game| game.board.largest());
        largest.map(|tile| tile.to_string()).unwrap_or_default()
    });
    let spoken =
        select(|state, day| sentences([t!(said_date, day = words::date(day)), text::day_result(state, day)]));
    let dot = select(|state, day| {
        let is_solved = state.library.progress.daily(day).is_some_and(|daily| daily.is_solved());
        let marks = [("solved", is_solved), ("counted", days::is_played(&state.library, day))];
        Vec::from_iter(marks.into_iter().filter_map(|(class, holds)| holds.then_some(class))).join(" ")
    });
    let is_chosen = store.select(move |state| state.days_back == back);
    view! {
        <Button on_press=store.sends(Command::ChooseDay(back)) pressed=is_chosen class="quiet">
            <small prop:textContent=name></small>
            <span class="unseen" prop:textContent=spoken></span>
            <b
                class=move || format!("v{}", tile.get())
                aria-hidden="true"
                translate="no"
                prop:textContent=tile
            ></b>
            <i class=dot aria-hidden="true"></i>
        </Button>
    }
    .into_any()
}
