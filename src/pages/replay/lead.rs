//! The card at the head of the page: what the review comes to, or what the mode in hand is for.

use engine::Tile;
use leptos::prelude::*;

use super::action::Action;
use super::picker::Picker;
use crate::components::Sentence;
use crate::model::replay::{Mode, ModeKind, Msg, Progress, ReplayState};
use crate::store::ReplayStore;
use crate::text;

#[component]
pub fn Lead() -> impl IntoView {
    let store = expect_context::<ReplayStore>();
    let subject = store.select(|state| match state.mode.kind() {
        kind if kind.is_replay() => state.review.is_some().then_some(ModeKind::Game),
        kind => Some(kind),
    });
    let card = move |subject| match subject {
        ModeKind::Game | ModeKind::WhatIf => view! { <Summary /> }.into_any(),
        ModeKind::Practice => view! { <PracticeLead /> }.into_any(),
        ModeKind::Editor => view! {
            <h2>"Set up a board"</h2>
            <p>"Tap a cell, then its tile. To follow a game, swipe each move and add its new tile."</p>
        }
        .into_any(),
        ModeKind::Drill => view! { <DrillLead /> }.into_any(),
    };
    move || subject.get().map(|subject| view! { <div class="card lead">{card(subject)}</div> })
}

#[component]
fn Summary() -> impl IntoView {
    let store = expect_context::<ReplayStore>();
    let accuracy = store.select(|state| state.findings()?.summary.as_ref()?.accuracy);
    let lesson = store.select(text::replay::lesson);
    let lesson_move = store.select(ReplayState::lesson_move);
    let progress = store.select(ReplayState::progress);
    let percent =
        move || progress.get().map(|(Progress::Loading(percent) | Progress::Reviewing(percent))| percent);
    let busy = Memo::new(move |_| progress.get().is_some());
    let figure = move |percent: u32| {
        view! {
            <p class="accuracy">
                <b translate="no"><span data-testid="accuracy">{percent}</span>"%"</b>
                {move || if busy.get() { " so far" } else { " accuracy" }}
            </p>
        }
    };
    let habit = move |lesson: coach::Lesson| {
        view! {
            <div class="habit">
                <div data-testid="habit">
                    <h2>{lesson.title()}</h2>
                    " "
                    <p>{lesson.to_string()}</p>
                </div>
                " "
                {lesson_move.get().map(|at| view! { <Action msg=Msg::Jump(at) label="Show me" class="link" /> })}
            </div>
        }
    };
    view! {
        {move || accuracy.get().map(figure)}
        {move || lesson.get().map(habit)}
        <Show when=move || busy.get()>
            <div class="busy">
                <label>
                    {move || progress.get().map(text::replay::progress)}
                    <progress max="100" value=percent></progress>
                </label>
                <Action msg=Msg::CancelReview label="Cancel" />
            </div>
        </Show>
    }
}

#[component]
fn PracticeLead() -> impl IntoView {
    let store = expect_context::<ReplayStore>();
    let title = store.select(|state| match &state.mode {
        Mode::Practice(practice) => text::replay::puzzle(practice),
        _ => String::new(),
    });
    view! {
        <h2 prop:textContent=title></h2>
        <Sentence words=store.select(text::replay::practice_note) />
    }
}

#[component]
fn DrillLead() -> impl IntoView {
    let store = expect_context::<ReplayStore>();
    let goal =
        store.select(|state| if let Mode::Drill(drill) = &state.mode { drill.goal.value() } else { 0 });
    let record = store.select(|state| match &state.mode {
        Mode::Drill(drill) => text::replay::record(state.records.of(drill)),
        _ => String::new(),
    });
    view! {
        <div class="habit">
            <h2>"Drill"</h2>
            <Sentence words=record test_id="tally" />
        </div>
        <label class="goal">
            "Goal"
            <Picker
                label="Goal"
                numbers=Tile::all().skip(1).map(Tile::value).collect()
                chosen=goal
                msg=|goal| Tile::from_value(goal).map(Msg::SetGoal)
            />
        </label>
    }
}
