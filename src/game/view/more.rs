use leptos::prelude::*;

use super::autoplay::AutoplayButton;
use super::remember::RememberSwitch;
use super::replay_link::ReplayLink;
use crate::browser::page;
use crate::components::{Button, Icon, Miniature};
use crate::game::model::{Command, GameStore};
use crate::library::preferences::{AnimationSpeed, Choice, Side, Theme};
use crate::model::Snapshot;
use crate::text::t;

/// A row of actions. Under it are the earlier runs, or else the preferences.
#[component]
pub fn MorePanel() -> impl IntoView {
    let store = expect_context::<GameStore>();
    let coached = store.select(|state| state.preferences.coach);
    let listing_runs = store.select(|state| state.listing_runs);
    view! {
        <div class="panel" role="group" aria-label=t!(more) data-scrolls>
            <div class="actions">
                <ReplayLink review=true />
                <AutoplayButton />
                <Button
                    on_press=store.sends(Command::ToggleCoach)
                    label=t!(coach)
                    icon=Icon::COACH
                    pressed=coached
                />
                <Button on_press=store.sends(Command::Redo) label=t!(redo) icon=Icon::REDO />
                <Button
                    on_press=store.sends(Command::ToggleEarlierRuns)
                    label=t!(earlier_runs)
                    icon=Icon::HISTORY
                    expanded=listing_runs
                />
                <ReplayLink />
            </div>
            <Show when=move || listing_runs.get() fallback=Preferences>
                <EarlierRuns />
            </Show>
        </div>
    }
    .into_any()
}

#[component]
fn Preferences() -> impl IntoView {
    let store = expect_context::<GameStore>();
    let sound = store.select(|state| state.preferences.sound);
    let languages = cfg!(target_arch = "wasm32").then(|| page::data("language-buttons")).flatten();
    view! {
        <RememberSwitch />
        // `src/scripts/languages.js` answers these buttons, as it does the footer's links.
        <div class="switch" inner_html=languages></div>
        <Switch label=t!(theme)>
            <Preference label=t!(theme_system) choice=Choice::Theme(Theme::System) />
            <Preference label=t!(theme_light) choice=Choice::Theme(Theme::Light) />
            <Preference label=t!(theme_dark) choice=Choice::Theme(Theme::Dark) />
        </Switch>
        <Switch label=t!(animation)>
            <Preference label=t!(speed_off) choice=Choice::Animation(AnimationSpeed::Off) />
            <Preference label=t!(speed_slow) choice=Choice::Animation(AnimationSpeed::Slow) />
            <Preference label=t!(speed_normal) choice=Choice::Animation(AnimationSpeed::Normal) />
            <Preference label=t!(speed_fast) choice=Choice::Animation(AnimationSpeed::Fast) />
        </Switch>
        <div class="pair">
            <Switch label=t!(pad_side)>
                <Preference label=t!(side_left) choice=Choice::Pad(Side::Left) />
                <Preference label=t!(side_right) choice=Choice::Pad(Side::Right) />
            </Switch>
            <Button
                on_press=store.sends(Command::ToggleSound)
                label=t!(sound)
                icon=Icon::SOUND
                pressed=sound
            />
        </div>
    }
}

#[component]
fn Preference(label: String, choice: Choice) -> impl IntoView {
    let store = expect_context::<GameStore>();
    let pressed = store.select(move |state| state.preferences.has(choice));
    view! { <Button on_press=store.sends(Command::Prefer(choice)) label pressed /> }
}

/// A labelled row of buttons, of which one is on.
#[component]
fn Switch(label: String, children: Children) -> impl IntoView {
    view! {
        <div class="switch" role="group" aria-label=label.clone()>
            <span aria-hidden="true">{label.clone()}</span>
            <div>{children()}</div>
        </div>
    }
    .into_any()
}

/// The kept runs, with the latest first.
#[component]
fn EarlierRuns() -> impl IntoView {
    let store = expect_context::<GameStore>();
    let runs = store.select(|state| state.visit.kept().map(Snapshot::from).collect::<Vec<_>>());
    let run = move |(place, Snapshot { board, tally, .. }): (usize, Snapshot)| {
        view! {
            <li>
                <Button
                    on_press=store.sends(Command::Restore(place))
                    label=t!(earlier_run, score = tally.score, moves = tally.moves)
                >
                    <Miniature board />
                </Button>
            </li>
        }
    };
    view! {
        <ul class="runs" aria-label=t!(earlier_runs)>
            {move || runs.get().into_iter().enumerate().rev().map(run).collect_view()}
        </ul>
        <Show when=move || runs.read().is_empty()>
            <p>{t!(no_earlier_runs)}</p>
        </Show>
    }
}
