use leptos::prelude::*;

use crate::components::{Button, Icon, Miniature, ReplayLink};
use crate::model::game::{Command, Pace};
use crate::model::preferences::{AnimationSpeed, Choice, Side, Theme};
use crate::model::snapshot::Snapshot;
use crate::store::GameStore;
use crate::text;

type Options = &'static [(&'static str, Command)];

const PACES: Options = &[
    (text::game::pace(Pace::Slow), Command::SetPace(Pace::Slow)),
    (text::game::pace(Pace::Normal), Command::SetPace(Pace::Normal)),
    (text::game::pace(Pace::Fast), Command::SetPace(Pace::Fast)),
];
const THEMES: Options = &[
    ("System", Command::Prefer(Choice::Theme(Theme::System))),
    ("Light", Command::Prefer(Choice::Theme(Theme::Light))),
    ("Dark", Command::Prefer(Choice::Theme(Theme::Dark))),
];
const ANIMATIONS: Options = &[
    ("Off", Command::Prefer(Choice::Animation(AnimationSpeed::Off))),
    ("Slow", Command::Prefer(Choice::Animation(AnimationSpeed::Slow))),
    ("Normal", Command::Prefer(Choice::Animation(AnimationSpeed::Normal))),
    ("Fast", Command::Prefer(Choice::Animation(AnimationSpeed::Fast))),
];
const SIDES: Options = &[
    ("Left", Command::Prefer(Choice::Pad(Side::Left))),
    ("Right", Command::Prefer(Choice::Pad(Side::Right))),
];

/// A row of actions. Under it is Autoplay's speed, the earlier runs, or else the preferences.
#[component]
pub fn MorePanel() -> impl IntoView {
    let store = expect_context::<GameStore>();
    let autoplay = store.select(|state| state.autoplay);
    let listing_runs = store.select(|state| state.listing_runs);
    let details = move || {
        if autoplay.get() {
            view! { <Switch label="Speed" options=PACES /> }.into_any()
        } else if listing_runs.get() {
            view! { <EarlierRuns /> }.into_any()
        } else {
            view! {
                <Switch label="Theme" options=THEMES />
                <Switch label="Animation" options=ANIMATIONS />
                <Switch label="Pad side" options=SIDES />
            }
            .into_any()
        }
    };
    view! {
        <div class="panel" role="group" aria-label="More">
            <div class="actions">
                <Button command=Command::ToggleAutoplay label="Autoplay" icon=Icon::PLAY />
                <Button command=Command::ToggleCoach label="Coach" icon=Icon::HINT />
                <Button command=Command::Redo label="Redo" icon=Icon::REDO />
                <Button
                    command=Command::ToggleEarlierRuns
                    label="Earlier runs"
                    icon=Icon::HISTORY
                />
                <Button command=Command::TodaysGame label="Today's game" icon=Icon::TODAY />
                <ReplayLink label="Replay" icon=Icon::OPEN />
            </div>
            {details}
        </div>
    }
    .into_any()
}

/// Buttons of which one is on.
#[component]
fn Switch(label: &'static str, options: Options) -> impl IntoView {
    let option = |&(label, command)| view! { <Button command label /> };
    view! {
        <div class="switch" role="group" aria-label=label>
            <span aria-hidden="true">{label}</span>
            <div>{options.iter().map(option).collect_view()}</div>
        </div>
    }
    .into_any()
}

/// Latest first. Whatever changes the list also closes the panel, so it is read once.
#[component]
fn EarlierRuns() -> impl IntoView {
    let runs: Vec<Snapshot> =
        expect_context::<GameStore>().peek(|state| state.visit.kept().map(Snapshot::from).collect());
    let run = |(place, run): (usize, Snapshot)| {
        view! {
            <li>
                <Button command=Command::Restore(place)>
                    <span>{text::game::kept_run(run.tally)}</span>
                    <Miniature board=run.board />
                </Button>
            </li>
        }
    };
    let none = runs
        .is_empty()
        .then(|| view! { <p>"None yet. A run that you leave is kept here until you close the tab."</p> });
    view! {
        <ul class="runs" aria-label="Earlier runs">{runs.into_iter().enumerate().rev().map(run).collect_view()}</ul>
        {none}
    }
}
