//! The first screen of Learn: the puzzles, what to do next, and every lesson.

use course::{Group, Route, Theme};
use engine::Board;
use leptos::html::A;
use leptos::prelude::*;

use crate::browser::page;
use crate::components::{Button, Miniature};
use crate::frame::Header;
use crate::learn::model::{Command, LearnStore, due_puzzles, path};
use crate::learn::text;
use crate::library::progress::MOST_STARS;
use crate::text::{lesson_title, t};

#[component]
pub fn List() -> impl IntoView {
    let store = expect_context::<LearnStore>();
    let is_hidden = store.select(|state| state.activity.is_some() || state.shows_endgames);
    let game = store.select(|state| state.carried_game.clone());
    let asks = store.select(path::asks_for_best_tile);
    let due = store.select(|state| due_puzzles(&state.course, &state.library).len());
    view! {
        <div class="learn" hidden=is_hidden>
            <Header title=t!(learn) game />
            <div class="cluster">
                <Offer route=Route::Today title=t!(todays_puzzle) note=store.select(text::today) />
                <Offer route=Route::Streak title=t!(puzzle_streak) note=store.select(text::streak) />
            </div>
            <SuggestedLink class="button primary" />
            <Show when=move || asks.get()>
                <BestTileQuestion />
            </Show>
            <div class="cluster">
                <Offer route=Route::Endgames title=t!(endgames) note=t!(endgames_note) />
                <Show when=move || due.get() != 0>
                    <Offer
                        route=Route::Retry
                        title=t!(retry_title)
                        note=Signal::derive(move || t!(retry_count, count = due.get()))
                    />
                </Show>
            </div>
            <div data-messages=t!(loading_lessons)></div>
            {Group::ALL.map(|group| view! { <Lessons group /> })}
            <section>
                <h2>{t!(themes_heading)}</h2>
                <ul class="themes cluster">{Theme::ALL.map(|theme| view! { <ThemeLink theme /> })}</ul>
            </section>
        </div>
    }
}

#[component]
fn BestTileQuestion() -> impl IntoView {
    let store = expect_context::<LearnStore>();
    let answer = move |tile: u32, label: String, class: &'static str| {
        let on_press = Callback::new(move |()| {
            store.dispatch(Command::SetBestTile(tile));
            // The button goes with its question.
            page::focus_soon(".learn > .primary");
        });
        view! { <Button on_press label class /> }
    };
    view! {
        <div class="card stack" role="group" aria-label=t!(best_tile_question)>
            <b>{t!(best_tile_question)}</b>
            <div class="tiles-to-choose cluster">
                {[256, 512, 2048, 8192]
                    .map(|tile| answer(tile, t!(best_tile_answer, group = Group::after(tile).id()), ""))}
                {answer(0, t!(skip), "quiet")}
            </div>
        </div>
    }
}

#[component]
fn ThemeLink(theme: Theme) -> impl IntoView {
    let count = expect_context::<LearnStore>().select(move |state| {
        let (solved, count) = state.theme_count(theme);
        (solved > 0).then(|| t!(theme_count, solved = solved, count = count))
    });
    view! {
        <li>
            <Link route=Route::Theme(theme) class="button">
                {text::theme_name(theme)}
                " "
                <small prop:textContent=move || count.get().unwrap_or_default()></small>
            </Link>
        </li>
    }
}

#[component]
pub fn SuggestedLink(class: &'static str) -> impl IntoView {
    let suggestion = expect_context::<LearnStore>().select(path::suggestion);
    view! {
        <a class=class href=move || suggestion.read().route().to_string()>
            {move || text::suggestion(&suggestion.read())}
        </a>
    }
    .into_any()
}

/// A link that takes the focus when the player comes back from it, which also scrolls it into view.
#[component]
fn Link(route: Route, #[prop(optional)] class: &'static str, children: Children) -> impl IntoView {
    let (node, href) = (NodeRef::<A>::new(), route.to_string());
    let is_back = expect_context::<LearnStore>().select(move |state| {
        state.activity.is_none() && !state.shows_endgames && state.route.as_ref() == Some(&route)
    });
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
fn Offer(route: Route, title: String, #[prop(into)] note: Signal<String>) -> impl IntoView {
    view! {
        <div class="card offer">
            <Link route>{title}</Link>
            <p>{move || note.get()}</p>
        </div>
    }
}

#[component]
fn Lessons(group: Group) -> impl IntoView {
    let store = expect_context::<LearnStore>();
    let is_open = store.select(move |state| group >= path::level(state));
    let lessons = store.select(move |state| {
        let own = state.course.lessons.iter().filter(|lesson| lesson.group == group);
        Vec::from_iter(own.map(|lesson| (lesson.id.clone(), lesson.demonstration.board)))
    });
    view! {
        <details open=is_open>
            <summary>
                <h2>{t!(group_heading, group = group.id())}</h2>
            </summary>
            <ol class="lessons">
                {move || {
                    lessons.get().into_iter().map(|(id, board)| view! { <Lesson id board /> }).collect_view()
                }}
            </ol>
        </details>
    }
}

#[component]
fn Lesson(id: String, board: Board) -> impl IntoView {
    let store = expect_context::<LearnStore>();
    let (route, title) = (Route::lesson(&id), lesson_title(&id));
    let is_next = store.select({
        let route = route.clone();
        move |state| path::suggestion(state).route() == route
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
