use course::{Orientation, Route};
use engine::{Board, Direction};
use leptos::prelude::*;

use super::state::{Drill, Ending, Goal, LAST_MOVES};
use super::{DrillMsg, left_try, scene, stored};
use crate::components::{Button, Icon, Miniature, Picker, Sentence};
use crate::library::progress::DrillTally;
use crate::review::model::session::Session;
use crate::review::model::state::ReviewStore;
use crate::review::view::parts::{LeaveButton, Part};
use crate::text::{sentences, t};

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

fn select_drill<T: Default + PartialEq + Send + Sync + 'static>(part: fn(&Drill, &Session) -> T) -> Memo<T> {
    expect_context::<ReviewStore>()
        .select(move |state| state.mode.drill().map(|drill| part(drill, &state.session)).unwrap_or_default())
}

/// The match and the tally, and at the end the costliest moves.
#[component]
fn Lead() -> impl IntoView {
    let has_ended = select_drill(|drill, _| drill.ending.is_some());
    let is_endgame = select_drill(|drill, _| drill.endgame.is_some());
    let outcome = select_drill(|drill, _| match drill.ending? {
        Ending::Made => Some(t!(try_was_made)),
        // The comment says both that the tile was made and that the try does not count.
        Ending::MadeWithUndo => None,
        Ending::Stuck | Ending::GivenUp => Some(t!(try_was_missed)),
    });
    let figure = select_drill(scene::match_words);
    let record = select_drill(|drill, session| {
        let DrillTally { made, tries } = stored::tally(drill, &session.library);
        let best =
            drill.best_before.filter(|_| drill.ending.is_some()).map(|best| t!(best_was, percent = best));
        let tally =
            (tries > 0 || drill.moves.is_empty()).then(|| t!(drill_record, made = made, tries = tries));
        sentences([tally, best].into_iter().flatten())
    });
    let help = select_drill(|drill, _| {
        let is_helped = drill.endgame.is_some() && (drill.used_hint || drill.used_undo);
        (is_helped && drill.ending.is_some()).then(|| t!(match_not_kept))
    });
    view! {
        <div class="card lead cluster try" class:ended=has_ended>
            <div>
                <Sentence class="match" words=outcome test_id="outcome" />
                <Sentence class="match" words=figure test_id="match" />
                <Sentence words=record test_id="tally" />
                <Sentence class="small" words=help />
            </div>
            <Show when=move || !is_endgame.get() && !has_ended.get()>
                <GoalPicker />
            </Show>
            <Show when=move || has_ended.get()>
                <Costliest />
            </Show>
        </div>
    }
}

#[component]
fn GoalPicker() -> impl IntoView {
    let store = expect_context::<ReviewStore>();
    let goal = select_drill(|drill, _| drill.goal.number());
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
        <label class="goal">
            {t!(drill_goal)} <Picker label=t!(drill_goal) options=goals chosen=goal on_choose=set_goal />
        </label>
    }
}

#[component]
fn CornerPicker() -> impl IntoView {
    let store = expect_context::<ReviewStore>();
    let chosen = store.select(|state| state.session.library.corner().number());
    let on_choose =
        Callback::new(move |number| store.dispatch(DrillMsg::SetCorner(Orientation::new(number))));
    let options =
        Orientation::all().map(|way| (way.number(), t!(corner_name, corner = way.number()))).collect();
    view! {
        <label class="goal">
            {t!(your_corner)} <Picker label=t!(your_corner) options chosen on_choose />
        </label>
    }
}

#[component]
fn Costliest() -> impl IntoView {
    let moves = select_drill(|drill, _| {
        let shown = |(at, board, cost)| {
            let figure = drill.has_coachs_goal().then(|| t!(lost_points, points = scene::points(cost)));
            (
                board,
                drill.moves.get::<usize>(at).map(|made| made.played),
                figure,
                scene::costly_move(drill, at),
            )
        };
        Vec::from_iter(drill.costliest().into_iter().filter(|_| drill.is_graded()).map(shown))
    });
    let entry = |(board, played, figure, spoken): (Board, Option<Direction>, Option<String>, String)| {
        view! {
            <li>
                <span class="unseen">{spoken}</span>
                <Miniature board />
                <b aria-hidden="true">{played.map(|played| Icon::arrow(played).view())} {figure}</b>
            </li>
        }
    };
    view! {
        <div class="costliest" hidden=move || moves.read().is_empty()>
            <h2>{t!(costliest_moves)}</h2>
            <ol>{move || moves.get().into_iter().map(entry).collect_view()}</ol>
        </div>
    }
}

#[component]
fn MainButtons() -> impl IntoView {
    let store = expect_context::<ReviewStore>();
    let has_ended = select_drill(|drill, _| drill.ending.is_some());
    let can_practise =
        select_drill(|drill, _| drill.ending.is_some() && drill.is_graded() && !drill.costliest().is_empty());
    let again =
        select_drill(|drill, _| if drill.endgame.is_some() { t!(another_start) } else { t!(try_again) });
    view! {
        <Show when=move || !has_ended.get()>
            <Button on_press=store.sends(DrillMsg::Undo) label=t!(undo) icon=Icon::UNDO />
            <Button on_press=store.sends(DrillMsg::Hint) label=t!(hint) icon=Icon::HINT />
        </Show>
        <Button on_press=store.sends(DrillMsg::TryAgain) label=again class:primary=has_ended />
        <Show when=move || can_practise.get()>
            <Button on_press=store.sends(DrillMsg::Practise) label=t!(practise_these) />
        </Show>
    }
}

#[component]
fn OtherButtons() -> impl IntoView {
    let store = expect_context::<ReviewStore>();
    let has_no_move = select_drill(|drill, _| drill.moves.is_empty());
    let has_ended = select_drill(|drill, _| drill.ending.is_some());
    let is_endgame = select_drill(|drill, _| drill.endgame.is_some());
    let copy_label = store.select(|state| if state.session.link_copied { t!(copied) } else { t!(copy_link) });
    view! {
        <Show when=move || has_ended.get()>
            <Button on_press=store.sends(DrillMsg::Undo) label=t!(undo) />
        </Show>
        <Show when=move || !has_ended.get()>
            <Button on_press=store.sends(DrillMsg::GiveUp) label=t!(give_up) attr:disabled=has_no_move />
        </Show>
        <Button on_press=store.sends(DrillMsg::ReviewTry) label=t!(review_try) attr:disabled=has_no_move />
        <Button on_press=store.sends(DrillMsg::CopyLink) label=copy_label />
        <Show when=move || is_endgame.get() fallback=LeaveButton>
            <a class="button" href=format!("../learn/{}", Route::Endgames)>
                {t!(endgames)}
            </a>
            <CornerPicker />
        </Show>
    }
}
