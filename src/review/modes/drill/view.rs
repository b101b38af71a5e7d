use leptos::prelude::*;

use super::state::{Goal, LAST_MOVES};
use super::{DrillMsg, left_try, stored};
use crate::components::{Button, Icon, Picker, Sentence};
use crate::library::progress::DrillTally;
use crate::review::model::state::ReviewStore;
use crate::review::view::parts::{LeaveButton, Part};
use crate::text::t;

pub fn view(part: Part) -> Option<AnyView> {
    match part {
        Part::Lead => Some(view! { <Lead /> }.into_any()),
        Part::MainButtons => Some(view! { <MainButtons /> }.into_any()),
        Part::OtherButtons => Some(view! { <OtherButtons /> }.into_any()),
        _ => None,
    }
}

/// It is shown only while the open game is a drill's try.
#[component]
pub fn BackToDrill(class: &'static str) -> impl IntoView {
    let store = expect_context::<ReviewStore>();
    let reviews_a_try = store.select(|state| state.session.reviews_a_try());
    view! {
        <Show when=move || reviews_a_try.get()>
            <Button on_press=store.sends(DrillMsg::BackToDrill) label=t!(back_to_drill) class />
        </Show>
    }
}

/// Offers back a try that was left unfinished, in whichever mode took its place.
#[component]
pub fn BringBackTry() -> impl IntoView {
    let store = expect_context::<ReviewStore>();
    let label = store.select(|state| Some(t!(bring_back_try, moves = left_try(state)?.game.tally().moves)));
    view! {
        <Show when=move || label.read().is_some()>
            <Button on_press=store.sends(DrillMsg::BringBack) label class="link" />
        </Show>
    }
}

#[component]
fn Lead() -> impl IntoView {
    let store = expect_context::<ReviewStore>();
    let goal = store.select(|state| state.mode.drill().map_or(0, |drill| drill.goal.number()));
    let record = store.select(|state| {
        let DrillTally { made, tries } = stored::tally(state.mode.drill()?, &state.session.library);
        Some(t!(drill_record, made = made, tries = tries))
    });
    let set_goal = Callback::new(move |value| {
        if let Some(goal) = Goal::all().find(|goal| goal.number() == value) {
            store.dispatch(DrillMsg::SetGoal(goal));
        }
    });
    let label = |goal: Goal| {
        if goal == Goal::Last { t!(drill_last_goal, moves = LAST_MOVES) } else { goal.to_string() }
    };
    let goals = Goal::all().map(|goal| (goal.number(), label(goal))).collect();
    view! {
        <div class="card lead cluster">
            <Sentence words=record test_id="tally" />
            <label class="goal">
                {t!(drill_goal)} <Picker label=t!(drill_goal) options=goals chosen=goal on_choose=set_goal />
            </label>
        </div>
    }
}

#[component]
fn MainButtons() -> impl IntoView {
    let store = expect_context::<ReviewStore>();
    let coached = store.select(|state| state.mode.drill().is_some_and(|drill| drill.coached));
    view! {
        <Button on_press=store.sends(DrillMsg::Undo) label=t!(undo) icon=Icon::UNDO />
        <Button
            on_press=store.sends(DrillMsg::ToggleCoach)
            label=t!(coach)
            icon=Icon::COACH
            pressed=coached
        />
        <Button
            on_press=store.sends(DrillMsg::TryAgain)
            label=t!(try_again)
            icon=Icon::RESTART
            class="primary"
        />
    }
}

#[component]
fn OtherButtons() -> impl IntoView {
    let store = expect_context::<ReviewStore>();
    let has_no_move = store.select(|state| state.scene.snapshot.tally.moves == 0);
    let copy_label = store.select(|state| if state.session.link_copied { t!(copied) } else { t!(copy_link) });
    view! {
        <Button on_press=store.sends(DrillMsg::ReviewTry) label=t!(review_try) attr:disabled=has_no_move />
        <Button on_press=store.sends(DrillMsg::CopyLink) label=copy_label />
        <LeaveButton />
    }
}
