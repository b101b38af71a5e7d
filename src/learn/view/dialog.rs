//! The end of a lesson, a puzzle or a streak. It takes the place of the controls.

use course::Route;
use leptos::prelude::*;

use super::list::{Stars, SuggestedLink};
use crate::browser::share;
use crate::components::{Button, Sentence};
use crate::input::BoardFocus;
use crate::learn::model::{Activity, Command, Ending, LearnStore};
use crate::learn::text;
use crate::text::t;

#[component]
pub fn Dialog() -> impl IntoView {
    let store = expect_context::<LearnStore>();
    let focus = expect_context::<BoardFocus>();
    Effect::new(move || focus.give_back());
    let words = store.select(|state| state.ending.as_ref().map(text::ending).unwrap_or_default());
    // The buttons stay as they are from one step to the next, and so does the focus.
    let ending = store.select(|state| match state.activity.zip(state.ending.clone())? {
        (activity, Ending::Puzzle(puzzle, _)) => Some((activity, Ending::Puzzle(puzzle, 0))),
        other => Some(other),
    });
    let has_steps =
        move || matches!(&*ending.read(), Some((_, Ending::Puzzle(puzzle, _))) if puzzle.steps.len() > 1);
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

/// The main way on, and perhaps one other.
#[component]
fn Choices(activity: Activity, ending: Ending) -> impl IntoView {
    let store = expect_context::<LearnStore>();
    let button = move |command: Command, label: String, class: &'static str| {
        view! { <Button on_press=store.sends(command) label class /> }.into_any()
    };
    let link = |route: Route, label: String| {
        view! {
            <a class="button primary" href=route.to_string()>
                {label}
            </a>
        }
        .into_any()
    };
    let share =
        || button(Command::Share, if share::has_sheet() { t!(share_result) } else { t!(copy_result) }, "");
    match (activity, ending) {
        (_, Ending::Lesson { .. }) => {
            vec![SuggestedLink().into_any(), button(Command::Restart, t!(repeat_lesson), "")]
        }
        (_, Ending::Streak { .. }) => vec![button(Command::Restart, t!(new_streak), "primary"), share()],
        (Activity::Today { .. }, _) => vec![link(Route::Streak, t!(suggest_streak)), share()],
        (Activity::Theme { .. }, _) => vec![button(Command::Next, t!(next_puzzle), "primary")],
        (_, Ending::Puzzle(puzzle, _)) => vec![link(Route::Theme(puzzle.theme), t!(next_puzzle))],
    }
}
