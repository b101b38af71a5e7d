//! What a review says of the whole game. On a narrow screen it is shown in place of the moves.

use course::Route;
use leptos::prelude::*;

use super::BrowseMsg;
use crate::components::{Button, MissingTableNote, Sentence, TileChip};
use crate::review::model::messages::Msg;
use crate::review::model::session::Progress;
use crate::review::model::state::ReviewStore;
use crate::review::modes::drill::view::BackToDrill;
use crate::review::modes::practice::PracticeMsg;
use crate::review::text::summary;
use crate::review::view::parts::PlayAgainButton;
use crate::text::t;

/// The lessons end with this tile, so they have nothing to teach a player who has made it.
const LAST_TAUGHT: u32 = 16384;

#[component]
pub fn Summary() -> impl IntoView {
    let store = expect_context::<ReviewStore>();
    let has_summary = store.select(|state| state.session.has_summary());
    let is_busy = store.select(|state| state.session.progress().is_some());
    let is_done = store.select(|state| state.session.summary().is_some());
    let lacks_endgame_table = store.select(|state| state.lacks_endgame_table());
    let of_try = store.select(|state| state.session.reviews_a_try().then(|| t!(summary_of_try)));
    let loading = store.select(|state| state.session.coach.loading());
    view! {
        <Show when=move || has_summary.get()>
            <section class="lead summary stack" aria-label=t!(summary)>
                <Show when=move || is_busy.get()>
                    <ProgressBar />
                </Show>
                <Show when=move || lacks_endgame_table.get()>
                    <MissingTableNote loading on_retry=store.sends(Msg::RetryTable) />
                </Show>
                <Show when=move || is_done.get()>
                    <EndingCard />
                    <HabitCard />
                    <Sentence class="small" words=of_try />
                </Show>
                <LevelCard />
                <NextSteps />
            </section>
        </Show>
    }
}

#[component]
fn EndingCard() -> impl IntoView {
    let store = expect_context::<ReviewStore>();
    let words = store.select(|state| summary::ending(&state.session));
    let at = store.select(|state| Some(state.session.summary()?.ending?.at));
    let label = store.select(|state| {
        Some(t!(
            ending_label,
            number = state.session.place().number_of_next(state.session.summary()?.ending?.at)
        ))
    });
    move || {
        let at = at.get()?;
        Some(view! {
            <div class="card" data-testid="ending">
                <div class="topic cluster">
                    <h2 prop:textContent=move || label.get()></h2>
                    <ShowMe at about=t!(show_ending) />
                </div>
                " "
                <Sentence words />
            </div>
        })
    }
}

#[component]
fn HabitCard() -> impl IntoView {
    let store = expect_context::<ReviewStore>();
    let habit = store.select(|state| summary::habit(&state.session).unwrap_or_default());
    let advice = store.select(|state| summary::advice(&state.session));
    let trend = store.select(|state| summary::trend(&state.session));
    let example = store.select(|state| state.session.example());
    let lesson = store.select(|state| {
        let largest = state.session.recording.as_ref()?.last().board.largest()?;
        (largest.value() < LAST_TAUGHT).then_some(Route::teaching(state.session.focus()?.habit))
    });
    let lesson_link = |route| {
        view! {
            <a class="button link" href=format!("../learn/{route}")>
                {t!(lesson_link)}
            </a>
        }
    };
    let is_progress = store.select(|state| {
        state.session.review.as_ref().and_then(|review| review.trend).is_some_and(|trend| trend.is_progress)
    });
    view! {
        <div class="card" class:progress=is_progress>
            <div class="topic cluster" hidden=move || advice.read().is_none() && example.read().is_none()>
                <h2>{t!(habit_label)}</h2>
                {move || lesson.get().map(lesson_link)}
                {move || example.get().map(|at| view! { <ShowMe at about=t!(show_example) /> })}
            </div>
            <div data-testid="habit">
                <h3 prop:textContent=move || habit.get().0></h3>
                " "
                <Sentence words=Signal::derive(move || Some(habit.get().1)) />
                " "
                <Sentence class="advice" words=advice />
                " "
                <Sentence class="change" words=trend />
            </div>
        </div>
    }
}

#[component]
fn ShowMe(at: usize, about: String) -> impl IntoView {
    let store = expect_context::<ReviewStore>();
    view! {
        <Button
            on_press=store.sends(BrowseMsg::JumpAndScroll(at))
            label=t!(show_me)
            class="link"
            attr:aria-description=about
        />
    }
}

/// A long game shows its accuracy while the review is still under way.
#[component]
fn LevelCard() -> impl IntoView {
    let store = expect_context::<ReviewStore>();
    let tile = store.select(|state| state.session.summary()?.level);
    let level = store.select(|state| summary::level(&state.session));
    let accuracy = store.select(|state| {
        let findings = state.session.findings()?;
        Some(match &findings.summary {
            Some(summary) => t!(accuracy_html, percent = summary.accuracy?),
            None => t!(accuracy_so_far_html, percent = findings.accuracy_so_far?),
        })
    });
    view! {
        <Show when=move || accuracy.read().is_some()>
            <div class="card level">
                <span aria-hidden="true">{move || tile.get().map(|tile| view! { <TileChip tile /> })}</span>
                <div>
                    <Sentence words=level test_id="level" />
                    <p class="accuracy" inner_html=accuracy></p>
                </div>
            </div>
        </Show>
    }
}

#[component]
fn NextSteps() -> impl IntoView {
    let store = expect_context::<ReviewStore>();
    let can_practise = store.select(|state| !state.session.key_moments().is_empty());
    let is_done = store.select(|state| state.session.summary().is_some());
    view! {
        <div class="choices next">
            <BackToDrill class="to-moves" />
            <Show when=move || can_practise.get()>
                <Button
                    on_press=store.sends(PracticeMsg::Start)
                    label=t!(practise_mistakes)
                    class="primary"
                />
            </Show>
            <Show when=move || is_done.get()>
                <PlayAgainButton is_main=Signal::derive(move || !can_practise.get()) />
            </Show>
            <Button on_press=store.sends(BrowseMsg::ShowAllMoves) label=t!(all_moves) class="to-moves" />
        </div>
    }
}

#[component]
fn ProgressBar() -> impl IntoView {
    let store = expect_context::<ReviewStore>();
    let progress = store.select(|state| state.session.progress());
    let percent =
        move || progress.get().map(|(Progress::Loading(percent) | Progress::Reviewing(percent))| percent);
    let words = |progress| match progress {
        Progress::Loading(percent) => t!(loading_coach, percent = u32::from(percent)),
        Progress::Reviewing(percent) => t!(reviewing, percent = u32::from(percent)),
    };
    view! {
        <div class="card busy">
            <label>{move || progress.get().map(words)} <progress max="100" value=percent></progress></label>
            <Button on_press=store.sends(BrowseMsg::CancelReview) label=t!(cancel) />
        </div>
    }
}
