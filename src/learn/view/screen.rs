//! An open lesson or puzzle. `style/lesson.css` arranges it.

use course::Route;
use leptos::prelude::*;
use leptos::task::{spawn_local, tick};

use super::buttons::TaskButtons;
use super::dialog::Dialog;
use crate::browser::page;
use crate::components::{Board, Marker, Sentence};
use crate::frame::Header;
use crate::input::BoardFocus;
use crate::learn::model::{Activity, Feedback, LearnState, LearnStore};
use crate::learn::text;
use crate::text::t;

#[component]
pub fn Screen() -> impl IntoView {
    let store = expect_context::<LearnStore>();
    let focus = expect_context::<BoardFocus>();
    let open = store.select(|state| state.activity.and(state.route.clone()));
    let is_over = store.select(|state| state.ending.is_some());
    Effect::new(move || {
        if open.read().is_some() {
            // The board is still hidden until the other effects have run.
            spawn_local(async move {
                tick().await;
                page::scroll_to_top();
                focus.give_back();
            });
        }
    });
    view! {
        <div class="lesson" class:ended=is_over hidden=move || open.read().is_none() data-first-screen>
            <Show when=move || open.read().is_some()>
                <Heading />
                <TaskCard />
            </Show>
            <div node_ref=focus.stage class="play">
                <div class="place">
                    <div>
                        <Stage />
                    </div>
                </div>
                <Show when=move || is_over.get()>
                    <Dialog />
                </Show>
            </div>
            <Show when=move || !is_over.get()>
                <FeedbackLine />
                <TaskButtons />
            </Show>
        </div>
    }
}

#[component]
fn Heading() -> impl IntoView {
    let store = expect_context::<LearnStore>();
    let title = store.select(|state| text::activity_title(state).unwrap_or_default());
    let streak = store.select(LearnState::streak);
    let steps = store.select(|state| {
        let at = if let Activity::Exercise { exercise, .. } = state.activity? { exercise + 1 } else { 0 };
        Some((at, state.lesson()?.exercises.len()))
    });
    let bar = |(at, count): (usize, usize)| {
        let step = move |number: usize| view! { <i class:done=number < at class:now=number == at></i> };
        view! {
            <div class="steps" role="img" aria-label=t!(lesson_step, number = at, count = count)>
                {(1..=count).map(step).collect_view()}
            </div>
        }
    };
    view! {
        <Header title parent=(Route::List.to_string(), t!(learn))>
            <Show when=move || streak.read().is_some()>
                <span class="unseen">{t!(streak_label)}</span>
                <b class="streak" data-testid="streak" translate="no">
                    {move || streak.get()}
                </b>
            </Show>
        </Header>
        {move || steps.get().map(bar)}
    }
}

#[component]
fn TaskCard() -> impl IntoView {
    let store = expect_context::<LearnStore>();
    let words = store.select(|state| state.brief().as_ref().map(text::brief).unwrap_or_default());
    view! {
        <div class="card task" data-testid="task">
            <h2 prop:textContent=move || words.get().0></h2>
            " "
            <Sentence words=Signal::derive(move || Some(words.get().1)) />
        </div>
    }
}

#[component]
fn FeedbackLine() -> impl IntoView {
    let store = expect_context::<LearnStore>();
    let words = store.select(|state| match state.has_copied {
        true => t!(copied),
        false => text::feedback(&state.feedback),
    });
    let tone = store.select(|state| match state.feedback {
        _ if state.has_copied => None,
        Feedback::Right { .. } => Some("right"),
        Feedback::Wrong { .. } => Some("wrong"),
        Feedback::LookAt(..) | Feedback::Swipe(_) => Some("hint"),
        _ => None,
    });
    view! {
        <div class="feedback" data-tone=tone data-testid=move || tone.get().filter(|&tone| tone == "hint")>
            <Sentence words />
        </div>
    }
}

/// The board, with the cell to fill and the arrow of a hint or of a move that plays by itself.
#[component]
fn Stage() -> impl IntoView {
    let store = expect_context::<LearnStore>();
    let target = store.select(LearnState::target);
    view! {
        <div class="stage" class:wrong=store.select(LearnState::is_wrong_move_shown)>
            <Board
                label=t!(learn_board)
                board=store.select(|state| state.attempt.board)
                turn=store.select(|state| state.attempt.turn)
                blocked=store.select(|state| state.attempt.blocked)
                marked=store.select(|state| state.attempt.marked)
                speed=store.select(|state| state.library.preferences.animation)
            />
            {move || target.get().map(|cell| view! { <i class=format!("target at{}", cell.index())></i> })}
            <Marker class="marker advised" direction=store.select(|state| state.attempt.arrow) />
        </div>
    }
}
