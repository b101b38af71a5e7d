//! The menus that are the game's own: More and Share, and the way to Today.

use leptos::prelude::*;

use super::below::CurrentLine;
use super::review_link::ReviewLink;
use super::today::Today;
use crate::components::{Button, Icon, Sentence};
use crate::frame::{LinkRow, MenuRow, Row, Switch};
use crate::game::model::{Command, GameStore, LinkKind, lines, share};
use crate::game::text;
use crate::model::Menu;
use crate::text::{sentences, t};

pub fn own_menu(menu: Menu) -> AnyView {
    match menu {
        Menu::Share => Share().into_any(),
        Menu::Today => Today().into_any(),
        _ => More().into_any(),
    }
}

#[component]
fn More() -> impl IntoView {
    let store = expect_context::<GameStore>();
    view! {
        <div class="rows">
            <ReviewLink label=t!(review_this_game) class="button row" />
            <MenuRow menu=Menu::Share label=t!(share) icon=Icon::SHARE />
            <Switch
                on_press=store.sends(Command::ToggleCoach)
                label=t!(coach)
                about=t!(coach_about)
                icon=Icon::COACH
                is_on=store.select(|state| state.library.preferences.coach)
            />
            <Row on_press=store.sends(Command::ToggleAutoplay) label=t!(autoplay) icon=Icon::PLAY />
            <Row on_press=store.sends(Command::Redo) label=t!(redo) icon=Icon::REDO />
            <hr />
            <LinkRow path="replay/#open" label=t!(open_replay) icon=Icon::OPEN />
            <LinkRow path="#how-to-play" label=t!(how_to_play) icon=Icon::HELP />
            <MenuRow menu=Menu::Settings label=t!(settings) icon=Icon::SETTINGS />
        </div>
    }
}

/// The result, as a friend will get it, and then the three links.
#[component]
fn Share() -> impl IntoView {
    let store = expect_context::<GameStore>();
    let label = store.select(|state| if state.can_share { t!(share_result) } else { t!(copy_result) });
    let words = store.select(|state| sentences([text::shared_words(&share::result(state)), t!(shared_link)]));
    let squares = store.select(|state| text::squares(state.snapshot().board));
    let link = move |kind: LinkKind, label: String, icon: Icon, about: String| {
        view! { <Row on_press=store.sends(Command::Copy(kind)) label icon about /> }
    };
    view! {
        <div class="rows">
            <div class="preview cluster">
                <div aria-hidden="true">{move || squares.get()}</div>
                <Sentence words />
            </div>
            <Button on_press=store.sends(Command::ShareResult) label class="primary" />
            {link(LinkKind::Game, t!(copy_link), Icon::LINK, t!(about_link))}
            {link(LinkKind::Challenge, t!(copy_challenge), Icon::FLAG, t!(about_challenge))}
            {link(LinkKind::Position, t!(copy_position), Icon::GRID, t!(about_position))}
            <div class="receipt" aria-live="polite">
                <CurrentLine line=store.select(lines::line) />
            </div>
        </div>
    }
}
