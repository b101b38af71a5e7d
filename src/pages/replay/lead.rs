//! The card at the head of the page: what the review comes to, or what the mode in hand is for.

use engine::Tile;
use leptos::prelude::*;

use super::action::Action;
use crate::components::Sentence;
use crate::model::replay::{Mode, ModeKind, Msg, ReplayState};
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
    let percent = store.select(|state| {
        let findings = state.findings().filter(|findings| !findings.done)?;
        Some(100 * findings.chances.len() / (state.place().moves + 1))
    });
    let busy = Memo::new(move |_| percent.get().is_some());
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
                    {move || percent.get().map(text::replay::progress)}
                    <progress max="100" value=percent></progress>
                </label>
                <Action msg=Msg::CancelReview label="Cancel" />
            </div>
        </Show>
    }
}

#[component]
fn PracticeLead() -> impl IntoView {
    let title = expect_context::<ReplayStore>().select(|state| {
        if let Mode::Practice(practice) = &state.mode {
            text::replay::puzzle(practice)
        } else {
            String::new()
        }
    });
    view! {
        <h2 prop:textContent=title></h2>
        <p>"A try is judged by its odds, so no tile falls. Any move about as good as the best passes."</p>
    }
}

#[component]
fn DrillLead() -> impl IntoView {
    let store = expect_context::<ReplayStore>();
    let goal =
        store.select(|state| if let Mode::Drill(drill) = &state.mode { Some(drill.goal) } else { None });
    let record = store.select(|state| match &state.mode {
        Mode::Drill(drill) => text::replay::record(state.records.of(drill)),
        _ => String::new(),
    });
    let choose = move |event| {
        if let Some(goal) = event_target_value(&event).parse().ok().and_then(Tile::from_value) {
            store.dispatch(Msg::SetGoal(goal));
        }
    };
    let option = move |tile: Tile| {
        view! { <option prop:selected=move || goal.get() == Some(tile)>{tile.to_string()}</option> }
    };
    view! {
        <div class="habit">
            <h2>"Drill"</h2>
            <Sentence words=record test_id="tally" />
        </div>
        <label class="goal">"Goal" <select on:change=choose>{Tile::all().skip(1).map(option).collect_view()}</select></label>
    }
}
