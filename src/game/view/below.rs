//! The one place for hints, notes and alerts. `model/lines.rs` decides which of them are shown.

use coach::review::Habit;
use engine::Tile;
use leptos::prelude::*;

use super::autoplay::AutoplayControls;
use crate::components::{self, Button, Icon, LinkToCopy, MissingTableNote, Sentence, TileChip};
use crate::frame::{RememberQuestion, StorageFault};
use crate::game::model::{Alert, Command, Confirmation, GameStore, Line, Prompt, Standing, lines};
use crate::game::text;
use crate::text::t;

#[component]
pub fn BelowBoard() -> impl IntoView {
    let store = expect_context::<GameStore>();
    let alert = store.select(|state| state.alert.clone());
    let autoplay = store.select(|state| state.autoplay);
    // A menu shows its own confirmations.
    let line = store.select(|state| lines::line(state).filter(|_| state.menu.is_none()));
    let standing = store.select(lines::standing);
    let challenge = store.select(|state| lines::shown_challenge(state).map(text::challenge));
    let suggests_remember = store.select(lines::suggests_remember);
    let lacks_endgame_table = store.select(lines::advice_lacks_table);
    let loading = store.select(|state| state.coach.loading());
    let is_mistake = store.select(lines::suggests_undo);
    view! {
        <div class="messages" class:mistaken=is_mistake data-messages data-by-board>
            <StorageFault />
            {move || alert.get().map(|alert| view! { <GameAlert alert /> })}
            <Sentence class="challenge" words=challenge />
            <CurrentLine line />
            <Show when=move || lacks_endgame_table.get()>
                <MissingTableNote loading on_retry=store.sends(Command::RetryTable) />
            </Show>
            <Show when=move || autoplay.get()>
                <AutoplayControls />
            </Show>
            <Show when=move || suggests_remember.get()>
                <RememberQuestion />
            </Show>
            {move || standing.get().map(|standing| view! { <StandingLines standing /> })}
        </div>
    }
}

#[component]
fn GameAlert(alert: Alert) -> impl IntoView {
    let store = expect_context::<GameStore>();
    let (words, can_retry) = (text::alert(&alert), alert == Alert::CoachFailed);
    view! {
        <components::Alert words on_dismiss=store.sends(Command::DismissAlert)>
            {can_retry.then(|| view! { <Button on_press=store.sends(Command::Retry) label=t!(retry) /> })}
        </components::Alert>
    }
}

/// A hint has elements of its own, and any other line is a note.
#[component]
pub fn CurrentLine(line: Memo<Option<Line>>) -> impl IntoView {
    let store = expect_context::<GameStore>();
    let hint = store.select(|state| lines::hint(state).map(|hint| hint.words));
    let odds = store.select(|state| lines::hint(state).map(|hint| hint.odds));
    let note = Memo::new(move |_| line.read().as_ref().filter(|_| hint.read().is_none()).map(text::line));
    let follow_up = move || match line.get()? {
        Line::Confirmation(Confirmation::CopiedLongLink) => {
            let on_press = store.sends(Command::SaveFile);
            Some(view! { <Button on_press label=t!(save_as_file) icon=Icon::SAVE /> }.into_any())
        }
        Line::Confirmation(Confirmation::CopyRefused(link)) => Some(view! { <LinkToCopy link /> }.into_any()),
        _ => None,
    };
    view! {
        <Sentence class="note hint" test_id="hint" words=hint />
        <Sentence class="odds" words=odds />
        <Sentence class="note" words=note />
        {follow_up}
    }
}

#[component]
fn StandingLines(standing: Standing) -> impl IntoView {
    let prompt = |prompt| match prompt {
        Prompt::Made(tile) => view! { <NextGoal made=text::made(tile) goal=tile.doubled() /> }.into_any(),
        Prompt::NextGoal(goal) => view! { <NextGoal made=String::new() goal=Some(goal) /> }.into_any(),
        Prompt::Focus(habit) => view! { <Focus habit /> }.into_any(),
        Prompt::ResumeReview => view! {
            <a class="button" href="replay/#resume">
                {t!(resume_review)}
            </a>
        }
        .into_any(),
        Prompt::Restore => view! {
            <p>{t!(played_before)}</p>
            <a class="button" href="replay/#open">
                {t!(restore_backup)}
            </a>
        }
        .into_any(),
        // The built page cannot know the device, so the styles choose between the two sentences.
        Prompt::Rules => view! {
            <p class="goal">
                <span class="by-touch">{t!(goal_by_touch)}</span>
                <span class="by-keys">{t!(goal_by_keys)}</span>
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
        <Sentence class="day" words=standing.day.map(text::day) />
        <div class="prompts">
            {standing.prompt.map(prompt)}
            <p class="legend">
                {key("Z", t!(legend_undo))} {key("R", t!(legend_restart))} {key("H", t!(legend_hint))}
            </p>
        </div>
    }
}

#[component]
fn Focus(habit: Habit) -> impl IntoView {
    let store = expect_context::<GameStore>();
    view! {
        <div class="focus">
            <Sentence words=t!(focus, habit = habit.id()) test_id="focus" />
            <Button
                on_press=store.sends(Command::DismissFocus)
                label=t!(dismiss)
                icon=Icon::CLOSE
                class="quiet wordless"
            />
        </div>
    }
}

#[component]
fn NextGoal(made: String, goal: Option<Tile>) -> impl IntoView {
    view! {
        <p class="goal">
            <b>{made}</b>
            " "
            {goal.map(|tile| view! { <span class="next">{t!(next_goal)} " " <TileChip tile /></span> })}
        </p>
    }
}
