//! Each mode's buttons. The main ones lie by the board, and the others after the comment.

use engine::Direction::{Left, Right};
use leptos::prelude::*;

use super::action::Action;
use crate::components::Icon;
use crate::model::replay::{Edit, Mode, ModeKind, Msg, ReplayState};
use crate::store::ReplayStore;
use crate::text;

#[component]
pub fn MainButtons() -> impl IntoView {
    let store = expect_context::<ReplayStore>();
    // A what-if line keeps the game's buttons, so that the one in use keeps the focus.
    let mode = Memo::new(move |_| Some(store.mode.get()).filter(|mode| !mode.is_replay()));
    let buttons = move || match mode.get() {
        None | Some(ModeKind::Game | ModeKind::WhatIf) => view! { <Transport /> }.into_any(),
        Some(ModeKind::Practice) => view! { <PracticeButtons /> }.into_any(),
        Some(ModeKind::Editor) => view! {
            <Action msg=Msg::Undo label="Undo" icon=Icon::UNDO />
            <Action msg=Msg::Edit(Edit::Replace(engine::Board::default())) label="Clear" />
            <Action msg=Msg::Import label="Paste a board" />
        }
        .into_any(),
        Some(ModeKind::Drill) => {
            let coached = store.select(|state| matches!(&state.mode, Mode::Drill(drill) if drill.coached));
            view! {
                <Action msg=Msg::Undo label="Undo" icon=Icon::UNDO />
                <Action
                    msg=Msg::ToggleDrillCoach
                    label="Coach"
                    icon=Icon::HINT
                    attr:aria-pressed=move || coached.get().to_string()
                />
                <Action msg=Msg::TryAgain label="Try again" icon=Icon::RESTART class="primary" />
            }
            .into_any()
        }
    };
    view! { <div class="choices main">{buttons}</div> }
}

#[component]
fn Transport() -> impl IntoView {
    let store = expect_context::<ReplayStore>();
    let playing = store.select(|state| state.playing);
    let stage = store.select(|state| (state.mode.kind(), state.review.is_some()));
    let onward = move || {
        match stage.get() {
        (ModeKind::WhatIf, _) => {
            let place = store.place.get_untracked();
            let label = format!("Back to move {}", text::replay::move_number(&place, place.at));
            view! { <Action msg=Msg::Leave label class="primary wide" /> }.into_any()
        }
        (_, true) => view! {
            <Action msg=Msg::PreviousMistake label="Previous mistake" icon=Icon::PREVIOUS class="wordless needs-mistake" />
            <Action msg=Msg::NextMistake label="Next mistake" icon=Icon::NEXT class="wide onward needs-mistake" />
        }
        .into_any(),
        (_, false) => {
            view! { <Action msg=Msg::Review label="Review" icon=Icon::REVIEW class="primary wide" /> }
                .into_any()
        }
    }
    };
    view! {
        <Action msg=Msg::Step(-1) label="Step back" icon=Icon::arrow(Left) class="wordless" />
        <button type="button" class="wordless" data-control="Play" on:click=move |_| store.dispatch(Msg::TogglePlayback)>
            {move || if playing.get() { Icon::PAUSE } else { Icon::PLAY }.view()}
            <span>{move || if playing.get() { "Pause" } else { "Play" }}</span>
        </button>
        <Action msg=Msg::Step(1) label="Step forward" icon=Icon::arrow(Right) class="wordless" />
        {onward}
    }
}

#[component]
fn PracticeButtons() -> impl IntoView {
    let stage = expect_context::<ReplayStore>().select(|state| match &state.mode {
        Mode::Practice(practice) => (practice.ended, practice.revealed),
        _ => (false, false),
    });
    move || match stage.get() {
        (true, _) => view! {
            <Action msg=Msg::Practise label="Practise again" />
            <Action msg=Msg::Leave label="Back to the review" class="primary" />
        }
        .into_any(),
        (_, true) => view! {
            <Action msg=Msg::EndPractice label="Finish" />
            <Action msg=Msg::NextPuzzle label="Next" class="primary wide" />
        }
        .into_any(),
        (_, false) => view! {
            <Action msg=Msg::EndPractice label="Finish" />
            <Action msg=Msg::ShowAnswer label="Show the answer" />
            <Action msg=Msg::NextPuzzle label="Skip" />
        }
        .into_any(),
    }
}

#[component]
pub fn OtherButtons() -> impl IntoView {
    let store = expect_context::<ReplayStore>();
    let copied = store.select(|state| state.link_copied);
    let reviewed = store.select(|state| state.review.is_some());
    let is_try = store.select(ReplayState::is_reviewing_try);
    let has_moved = store.select(|state| state.snapshot().tally.moves > 0);
    let leave = Signal::derive(move || {
        let has_game = reviewed.get() && store.place.read().moves > 0;
        String::from(if has_game { "Back to the review" } else { "Close" })
    });
    let buttons = move || {
        match store.mode.get() {
        ModeKind::Game | ModeKind::WhatIf => view! {
            {reviewed.get().then(|| view! { <Action msg=Msg::Practise label="Practise mistakes" class="primary needs-mistake" /> })}
            <Action msg=Msg::PlayFromHere label="Play from here" />
            {move || match is_try.get() {
                true => view! { <Action msg=Msg::BackToDrill label="Back to the drill" /> },
                false => view! { <Action msg=Msg::Drill label="Drill" /> },
            }}
        }
        .into_any(),
        ModeKind::Practice => ().into_any(),
        ModeKind::Editor => view! {
            <Action msg=Msg::Drill label="Drill" class="primary" />
            <Action msg=Msg::PlayFromHere label="Play from here" />
            <Action msg=Msg::Leave label=leave />
        }
        .into_any(),
        ModeKind::Drill => view! {
            <Action msg=Msg::ReviewTry label="Review this try" attr:disabled=move || !has_moved.get() />
            <Action
                msg=Msg::CopyDrill
                label=Signal::derive(move || String::from(if copied.get() { "Copied" } else { "Copy link" }))
            />
            <Action msg=Msg::Leave label=leave />
        }
        .into_any(),
    }
    };
    view! { <div class="choices other">{buttons}</div> }
}
