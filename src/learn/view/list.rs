//! The first screen of Learn: the puzzles, what to do next, and every lesson.

use course::{Group, Route, Theme};
use engine::Board;
use leptos::html::A;
use leptos::prelude::*;

use crate::components::Miniature;
use crate::frame::Header;
use crate::learn::model::{LearnState, LearnStore};
use crate::learn::text;
use crate::library::progress::MOST_STARS;
use crate::text::{lesson_title, t};

#[component]
pub fn List() -> impl IntoView {
    let store = expect_context::<LearnStore>();
    let is_hidden = store.select(|state| state.activity.is_some());
    let game = store.select(|state| state.carried_game.clone());
    let streak = store.select(|state| match state.library.progress.best_streak() {
        0 => t!(streak_about),
        best => t!(streak_best_so_far, solved = best),
    });
    let theme = |theme| {
        view! {
            <li>
                <Link route=Route::Theme(theme) class="button">
                    {text::theme_name(theme)}
                </Link>
            </li>
        }
    };
    view! {
        <div class="learn" hidden=is_hidden>
            <Header title=t!(learn) game />
            <div class="cluster">
                <Offer route=Route::Today title=t!(todays_puzzle) note=store.select(text::today) />
                <Offer route=Route::Streak title=t!(puzzle_streak) note=streak />
            </div>
            <SuggestedLink />
            <div data-messages=t!(loading_lessons)></div>
            {Group::ALL.map(|group| view! { <Lessons group /> })}
            <section>
                <h2>{t!(themes_heading)}</h2>
                <ul class="themes cluster">{Theme::ALL.map(theme)}</ul>
            </section>
        </div>
    }
}

/// The page's main button.
#[component]
pub fn SuggestedLink() -> impl IntoView {
    let suggestion = expect_context::<LearnStore>().select(LearnState::suggestion);
    view! {
        <a class="button primary" href=move || suggestion.read().route().to_string()>
            {move || text::suggestion(&suggestion.read())}
        </a>
    }
    .into_any()
}

/// A link that takes the focus when the player comes back from it, which also scrolls it into view.
#[component]
fn Link(route: Route, #[prop(optional)] class: &'static str, children: Children) -> impl IntoView {
    let (node, href) = (NodeRef::<A>::new(), route.to_string());
    let is_back = expect_context::<LearnStore>()
        .select(move |state| state.activity.is_none() && state.route.as_ref() == Some(&route));
    Effect::new(move || {
        if let Some(link) = node.get().filter(|_| is_back.get()) {
            // The list is still hidden until the next frame.
            request_animation_frame(move || _ = link.focus());
        }
    });
    view! {
        <a node_ref=node class=class href=href>
            {children()}
        </a>
    }
    .into_any()
}

#[component]
fn Offer(route: Route, title: String, note: Memo<String>) -> impl IntoView {
    view! {
        <div class="card offer">
            <Link route>{title}</Link>
            <p>{move || note.get()}</p>
        </div>
    }
}

#[component]
fn Lessons(group: Group) -> impl IntoView {
    let lessons = expect_context::<LearnStore>().select(move |state| {
        let own = state.course.lessons.iter().filter(|lesson| lesson.group == group);
        Vec::from_iter(own.map(|lesson| (lesson.id.clone(), lesson.demonstration.board)))
    });
    view! {
        <section>
            <h2>{t!(group_heading, group = group.id())}</h2>
            <ol class="lessons">
                {move || {
                    lessons.get().into_iter().map(|(id, board)| view! { <Lesson id board /> }).collect_view()
                }}
            </ol>
        </section>
    }
}

#[component]
fn Lesson(id: String, board: Board) -> impl IntoView {
    let store = expect_context::<LearnStore>();
    let (route, title) = (Route::lesson(&id), lesson_title(&id));
    let is_next = store.select({
        let route = route.clone();
        move |state| state.suggestion().route() == route
    });
    let stars = store.select(move |state| state.library.progress.stars(&id));
    view! {
        <li class:next=is_next>
            <Link route class="card cluster" attr:data-testid="lesson">
                <span aria-hidden="true">
                    <Miniature board />
                </span>
                <b>{title}</b>
                <Stars stars />
            </Link>
        </li>
    }
}

#[component]
pub fn Stars(#[prop(into)] stars: Signal<u32>) -> impl IntoView {
    let star = move |number| view! { <i class:earned=move || number <= stars.get()></i> };
    view! {
        <span class="stars" role="img" aria-label=move || t!(stars_label, stars = stars.get())>
            {(1..=MOST_STARS).map(star).collect_view()}
        </span>
    }
    .into_any()
}
