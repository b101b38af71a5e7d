use leptos::prelude::*;

use super::back_up::DeletionQuestion;
use super::rows::{MenuRow, Switch};
use super::signals::Frame;
use crate::browser::page;
use crate::components::{Button, Sentence};
use crate::library::preferences::{AnimationSpeed, Choice, Side, Theme, TileColours};
use crate::library::{Deletion, LibraryMsg};
use crate::model::Menu;
use crate::text::t;

/// The id of the element that holds an `<option>` for each language.
pub const LANGUAGE_OPTIONS: &str = "language-options";

#[component]
pub fn Settings() -> impl IntoView {
    let frame = expect_context::<Frame>();
    let preferences = frame.preferences;
    let toggle_sound =
        move |()| frame.send.run(LibraryMsg::Prefer(Choice::Sound(!preferences.get_untracked().sound)));
    let themes =
        [(Theme::System, t!(theme_system)), (Theme::Light, t!(theme_light)), (Theme::Dark, t!(theme_dark))];
    let colours = [(TileColours::Vivid, t!(colours_vivid)), (TileColours::Classic, t!(colours_classic))];
    let speeds = [
        (AnimationSpeed::Off, t!(speed_off)),
        (AnimationSpeed::Slow, t!(speed_slow)),
        (AnimationSpeed::Normal, t!(speed_normal)),
        (AnimationSpeed::Fast, t!(speed_fast)),
    ];
    let sides = [(Side::Right, t!(side_right)), (Side::Left, t!(side_left)), (Side::Off, t!(side_off))];
    view! {
        <div class="rows">
            <Switch
                on_press=frame.sends(LibraryMsg::ToggleRemember)
                label=t!(remember)
                about=t!(remember_about)
                is_on=Signal::derive(move || preferences.get().remember)
            />
            <DeletionQuestion deletion=Deletion::Remembered />
            <Switch
                on_press=Callback::new(toggle_sound)
                label=t!(sound)
                is_on=Signal::derive(move || preferences.get().sound)
            />
            <hr />
            <Select label=t!(theme) options=themes.map(|(theme, name)| (Choice::Theme(theme), name)).into() />
            <Select
                label=t!(tile_colours)
                options=colours.map(|(set, name)| (Choice::Colours(set), name)).into()
            />
            <Select
                label=t!(animation)
                options=speeds.map(|(speed, name)| (Choice::Animation(speed), name)).into()
            />
            <Select label=t!(pad_side) options=sides.map(|(side, name)| (Choice::Pad(side), name)).into() />
            <label class="row">
                <span>{t!(language)}</span>
                // `src/scripts/languages.js` answers it, as it does the footer's links.
                <select
                    aria-label=t!(language)
                    translate="no"
                    data-languages
                    inner_html=page::data(LANGUAGE_OPTIONS)
                ></select>
            </label>
            <hr />
            <MenuRow menu=Menu::BackUp label=t!(back_up_or_move) />
            {(!page::is_installed()).then(|| view! { <MenuRow menu=Menu::Install label=t!(install) /> })}
        </div>
    }
}

#[component]
fn Select(label: String, options: Vec<(Choice, String)>) -> impl IntoView {
    let frame = expect_context::<Frame>();
    let choices = Vec::from_iter(options.iter().map(|&(choice, _)| choice));
    let choose = move |event| {
        if let Some(&choice) =
            event_target_value(&event).parse().ok().and_then(|place: usize| choices.get(place))
        {
            frame.send.run(LibraryMsg::Prefer(choice));
        }
    };
    let option = move |(place, (choice, name)): (usize, (Choice, String))| {
        view! {
            <option value=place prop:selected=move || frame.preferences.get().has(choice)>
                {name}
            </option>
        }
    };
    view! {
        <label class="row">
            <span>{label.clone()}</span>
            <select aria-label=label on:change=choose>
                {options.into_iter().enumerate().map(option).collect_view()}
            </select>
        </label>
    }
    .into_any()
}

/// Asks whether to turn on Remember on this device.
#[component]
pub fn RememberQuestion() -> impl IntoView {
    let frame = expect_context::<Frame>();
    view! {
        <div class="question stack" role="group" aria-label=t!(ask_to_remember)>
            <Sentence words=t!(ask_to_remember) />
            <div class="choices">
                <Button
                    on_press=frame.sends(LibraryMsg::ToggleRemember)
                    label=t!(keep_them)
                    class="primary"
                />
                <Button on_press=frame.sends(LibraryMsg::Prefer(Choice::Asked)) label=t!(no_thanks) />
            </div>
        </div>
    }
    .into_any()
}
