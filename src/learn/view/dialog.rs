//! The end of a lesson, a puzzle or a streak. It takes the place of the controls.

use course::{Practice, Route};
use leptos::prelude::*;

use super::list::{Stars, SuggestedLink};
use crate::browser::share;
use crate::components::{Button, Sentence};
use crate::input::BoardFocus;
use crate::learn::model::{Activity, Command, Ending, LearnState, LearnStore, due_puzzles};
use crate::learn::text;
use crate::library::days;
use crate::library::progress::MOST_STARS;
use crate::text::{endgame_name, t};

#[component]
pub fn Dialog() -> impl IntoView {
    let store = expect_context::<LearnStore>();
    let focus = expect_context::<BoardFocus>();
    Effect::new(move || focus.give_back());
    let words = store.select(|state| state.ending.as_ref().map(text::ending).unwrap_or_default());
    // The buttons stay as they are from one step to the next, and so does the focus.
    let ending = store.select(|state| match state.activity.zip(state.ending.clone())? {
        (activity, Ending::Puzzle(puzzle, ..)) => Some((activity, Ending::Puzzle(puzzle, 0, None))),
        other => Some(other),
    });
    let has_steps =
        move || matches!(&*ending.read(), Some((_, Ending::Puzzle(puzzle, ..))) if puzzle.steps.len() > 1);
    let confirmation = store.select(|state| state.has_copied.then(|| t!(copied)));
    let stars = move || match ending.get()? {
        (_, Ending::Lesson { stars }) => Some(view! { <Stars stars /> }),
        _ => None,
    };
    view! {
        <div class="card ending stack" role="dialog" aria-label=move || words.get().0 tabindex="-1">
            <div class="heading cluster">
                <h2 prop:textContent=move || words.get().0></h2>
                {stars}
                <Sentence class="copied" words=confirmation />
            </div>
            <Sentence words=Signal::derive(move || Some(words.get().1)) />
            <div class="choices">
                {move || ending.get().map(|(activity, ending)| view! { <Choices activity ending /> })}
                <Show when=has_steps>
                    <Button on_press=store.sends(Command::NextStep) label=t!(next_step) />
                </Show>
            </div>
        </div>
    }
}

/// The main way on, and perhaps others.
#[component]
fn Choices(activity: Activity, ending: Ending) -> impl IntoView {
    let store = expect_context::<LearnStore>();
    let button = move |command: Command, label: String, class: &'static str| {
        view! { <Button on_press=store.sends(command) label class /> }.into_any()
    };
    let link = |(href, label): (String, String)| {
        view! {
            <a class="button primary" href=href>
                {label}
            </a>
        }
        .into_any()
    };
    let share =
        || button(Command::Share, if share::has_sheet() { t!(share_result) } else { t!(copy_result) }, "");
    let onward = store.select(onward).get_untracked();
    let main = onward.map_or_else(|| button(Command::Next, t!(next_puzzle), "primary"), link);
    match (activity, ending) {
        (_, Ending::Lesson { stars }) => {
            let repeat = (stars < MOST_STARS).then(|| button(Command::Restart, t!(repeat_lesson), ""));
            [main, view! { <SuggestedLink class="button" /> }.into_any()].into_iter().chain(repeat).collect()
        }
        (_, Ending::Streak { solved, .. }) => [button(Command::Restart, t!(new_streak), "primary")]
            .into_iter()
            .chain((solved > 0).then(share))
            .collect(),
        (Activity::Day(_), _) => vec![main, share()],
        _ => vec![main],
    }
}

/// Returns the address and the label of the main way on, unless that is the next puzzle of a series.
fn onward(state: &LearnState) -> Option<(String, String)> {
    let library = &state.library;
    Some(match (state.activity?, state.lesson().map(|lesson| lesson.practice)) {
        (_, Some(Practice::Puzzles(theme))) => (Route::Theme(theme).to_string(), t!(practise_in_puzzles)),
        (_, Some(Practice::Game(habit))) => (format!("../#focus={}", habit.id()), t!(practise_in_a_game)),
        (_, Some(Practice::Endgame(endgame))) => {
            (format!("../replay/{}", endgame.fragment()), endgame_name(endgame))
        }
        (Activity::Day(_), _) => match days::first_try(library, library.today) {
            None => (format!("../#seed={}", library.today), t!(todays_game)),
            Some(game) if game.decided == 0 => (format!("../{}", game.id.fragment()), t!(todays_game)),
            Some(_) => (Route::Streak.to_string(), t!(suggest_streak)),
        },
        (Activity::Retry(_), _) if due_puzzles(&state.course, library).is_empty() => {
            (Route::List.to_string(), t!(retry_done))
        }
        (Activity::Puzzle(_), _) => (Route::Theme(state.puzzle()?.theme).to_string(), t!(next_puzzle)),
        _ => return None,
    })
}
