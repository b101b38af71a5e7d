use coach::Lesson;
use leptos::prelude::*;

use super::messages::GameMsg;
use super::mistakes;
use crate::components::Button;
use crate::model::replay::Progress;
use crate::modes::entry::ReplayStore;
use crate::text::t;

/// What the review says of the whole game, and how far it has come.
#[component]
pub fn Summary() -> impl IntoView {
    let store = expect_context::<ReplayStore>();
    let accuracy = store.select(|state| state.session.findings()?.summary.as_ref()?.accuracy);
    let lesson = store.select(|state| state.session.lesson());
    let lesson_move = store.select(|state| mistakes::of_lesson(&state.session));
    let is_busy = store.select(|state| state.session.progress().is_some());
    let is_done = store.select(|state| state.session.findings().is_some_and(|findings| findings.done));

    let figure = move |percent: u32| {
        view! {
            <p class="accuracy">
                <b translate="no" inner_html=t!(accuracy_html, percent = percent)></b>
                " "
                {move || if is_done.get() { t!(accuracy_label) } else { t!(accuracy_so_far) }}
            </p>
        }
    };
    let show_me =
        move |at| view! { <Button on_press=store.sends(GameMsg::Jump(at)) label=t!(show_me) class="link" /> };
    let habit = move |lesson: Lesson| {
        view! {
            <div class="habit">
                <div data-testid="habit">
                    <h2>{lesson.title()}</h2>
                    " "
                    <p>{lesson.to_string()}</p>
                </div>
                " "
                {move || lesson_move.get().map(show_me)}
            </div>
        }
    };
    view! {
        <Show when=move || is_busy.get() || lesson.read().is_some()>
            <div class="card lead">
                {move || accuracy.get().map(figure)} {move || lesson.get().map(habit)}
                <Show when=move || is_busy.get()>
                    <ProgressBar />
                </Show>
            </div>
        </Show>
    }
}

#[component]
fn ProgressBar() -> impl IntoView {
    let store = expect_context::<ReplayStore>();
    let progress = store.select(|state| state.session.progress());
    let percent =
        move || progress.get().map(|(Progress::Loading(percent) | Progress::Reviewing(percent))| percent);
    let words = |progress| match progress {
        Progress::Loading(percent) => t!(loading_coach, percent = u32::from(percent)),
        Progress::Reviewing(percent) => t!(reviewing, percent = u32::from(percent)),
    };
    view! {
        <div class="busy">
            <label>{move || progress.get().map(words)} <progress max="100" value=percent></progress></label>
            <Button on_press=store.sends(GameMsg::CancelReview) label=t!(cancel) />
        </div>
    }
}
