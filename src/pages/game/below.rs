//! The one place for panels, hints, notes and alerts, so that none lies over a tile or a button.
//! `model/game/lines.rs` decides which of them are shown.

use leptos::html::Div;
use leptos::prelude::*;
use leptos::task::spawn_local;
use web_sys::{ScrollIntoViewOptions, ScrollLogicalPosition};

use super::GameStore;
use super::more::MorePanel;
use super::share::SharePanel;
use crate::components::{self, Button, Icon, LinkToCopy, Sentence};
use crate::model::game::{Alert, CoachNote, Command, GameState, Line, Panel, Prompt, Receipt, Standing};
use crate::text::{self, t};

#[component]
pub fn BelowBoard() -> impl IntoView {
    let store = expect_context::<GameStore>();
    let panel = store.select(|state| state.panel);
    let alert = store.select(|state| state.alert.clone());
    let line = store.select(GameState::line);
    let standing = store.select(GameState::standing);
    let keys_lost = store.select(|state| state.keys_lost);

    // With very large text this place may be below the first screen, so news is scrolled into view.
    let end = NodeRef::<Div>::new();
    Effect::new(move || {
        let has_words = line.get().is_some_and(|line| line != Line::Coach(CoachNote::Thinking));
        let has_news = [has_words, panel.get().is_some(), alert.read().is_some()].contains(&true);
        if let Some(end) = end.get().filter(|_| has_news) {
            // The task runs once the page has been updated.
            spawn_local(async move {
                let options = ScrollIntoViewOptions::new();
                options.set_block(ScrollLogicalPosition::Nearest);
                end.scroll_into_view_with_scroll_into_view_options(&options);
            });
        }
    });

    view! {
        <div class="messages" data-messages>
            <Show when=move || panel.get() == Some(Panel::Share)>
                <SharePanel />
            </Show>
            <Show when=move || panel.get() == Some(Panel::More)>
                <MorePanel />
            </Show>
            {move || alert.get().map(|alert| view! { <GameAlert alert /> })}
            <CurrentLine line />
            {move || standing.get().map(|standing| view! { <StandingLines standing /> })}
            <Show when=move || keys_lost.get()>
                <p class="regain">{t!(keys_lost)}</p>
            </Show>
            <div node_ref=end class="end"></div>
        </div>
    }
}

#[component]
fn GameAlert(alert: Alert) -> impl IntoView {
    let store = expect_context::<GameStore>();
    let (words, can_retry) = (text::game::alert(&alert), alert == Alert::CoachFailed);
    view! {
        <components::Alert words on_dismiss=store.sends(Command::DismissAlert)>
            {can_retry.then(|| view! { <Button on_press=store.sends(Command::Retry) label=t!(retry) /> })}
        </components::Alert>
    }
}

/// A hint has elements of its own, and any other line is a note.
#[component]
fn CurrentLine(line: Memo<Option<Line>>) -> impl IntoView {
    let store = expect_context::<GameStore>();
    let hint = store.select(GameState::hint);
    let note =
        Memo::new(move |_| line.read().as_ref().filter(|_| hint.read().is_none()).map(text::game::line));
    let follow_up = move || match line.get()? {
        Line::Receipt(Receipt::CopiedLongLink) => {
            let on_press = store.sends(Command::SaveFile);
            Some(view! { <Button on_press label=t!(save_as_file) icon=Icon::SAVE /> }.into_any())
        }
        Line::Receipt(Receipt::CopyRefused(link)) => Some(view! { <LinkToCopy link /> }.into_any()),
        _ => None,
    };
    view! {
        <Sentence
            class="note hint"
            test_id="hint"
            words=Signal::derive(move || hint.get().map(|hint| hint.words))
        />
        <Sentence class="odds" words=Signal::derive(move || hint.get().map(|hint| hint.odds)) />
        <Sentence class="note" words=note />
        {follow_up}
    }
}

#[component]
fn StandingLines(standing: Standing) -> impl IntoView {
    let prompt = |prompt| match prompt {
        Prompt::ResumeReview => view! {
            <a class="button" href="replay/#resume">
                {t!(resume_review)}
            </a>
        }
        .into_any(),
        // The built page cannot know the device, so the styles choose between the two sentences.
        Prompt::Goal => view! {
            <p class="goal">
                <span class="by-touch">{t!(goal_by_touch)}</span>
                <span class="by-keys">{t!(goal_by_keys)}</span>
                " "
                <a href="#how-to-play">{t!(how_to_play)}</a>
            </p>
        }
        .into_any(),
    };
    let key = |key: &'static str, action: String| {
        view! {
            <span>
                <kbd>{key}</kbd>
                " "
                {action}
            </span>
            " "
        }
    };
    view! {
        <Sentence class="challenge" words=standing.challenge.map(text::game::challenge) />
        <div class="prompts">
            {standing.prompt.map(prompt)}
            <p class="legend">
                {key("Z", t!(legend_undo))} {key("R", t!(legend_restart))} {key("H", t!(legend_hint))}
            </p>
        </div>
    }
}
