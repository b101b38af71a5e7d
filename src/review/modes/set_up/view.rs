use engine::{Board, Cell, Tile};
use leptos::prelude::*;

use super::SetUpMsg;
use super::state::Edit;
use crate::components::{Button, Icon};
use crate::review::model::messages::Msg;
use crate::review::model::state::ReviewStore;
use crate::review::modes::drill::DrillMsg;
use crate::review::view::parts::{LeaveButton, Part, PlayFromHereButton};
use crate::text::{self, t};

pub fn view(part: Part) -> Option<AnyView> {
    match part {
        Part::Lead => Some(view! { <Lead /> }.into_any()),
        Part::OnBoard => Some(view! { <Cells /> }.into_any()),
        Part::MainButtons => Some(view! { <MainButtons /> }.into_any()),
        Part::Palette => Some(view! { <Palette /> }.into_any()),
        Part::OtherButtons => Some(view! { <OtherButtons /> }.into_any()),
        _ => None,
    }
}

#[component]
fn Lead() -> impl IntoView {
    view! {
        <div class="card lead cluster">
            <p>{t!(set_up_help)}</p>
        </div>
    }
}

/// A transparent button over each cell. The keyboard uses the cursor instead.
#[component]
fn Cells() -> impl IntoView {
    let store = expect_context::<ReviewStore>();
    let button = move |cell: Cell| {
        let label = store.select(move |state| super::cell(state.scene.snapshot.board, cell));
        let is_chosen =
            store.select(move |state| state.mode.editor().is_some_and(|editor| editor.cursor == cell));
        view! {
            <Button
                on_press=store.sends(SetUpMsg::Edit(Edit::Tap(cell)))
                attr:tabindex="-1"
                attr:aria-label=label
                attr:aria-current=move || is_chosen.get().then_some("true")
            />
        }
    };
    view! {
        <div class="cells" role="group" aria-label=t!(cells) data-swipe>
            {Cell::all().map(button).collect_view()}
        </div>
    }
}

/// Every tile, for the chosen cell.
#[component]
fn Palette() -> impl IntoView {
    let store = expect_context::<ReviewStore>();
    let button = move |tile: Option<Tile>| {
        view! {
            <Button
                on_press=store.sends(SetUpMsg::Edit(Edit::Put(tile)))
                label=text::board::contents(tile)
                class=tile.map(|tile| format!("v{tile}")).unwrap_or_default()
            />
        }
    };
    view! {
        <div class="palette" role="group" aria-label=t!(palette)>
            {[None].into_iter().chain(Tile::all().map(Some)).map(button).collect_view()}
        </div>
    }
}

#[component]
fn MainButtons() -> impl IntoView {
    let store = expect_context::<ReviewStore>();
    view! {
        <Button on_press=store.sends(SetUpMsg::Edit(Edit::Undo)) label=t!(undo) icon=Icon::UNDO />
        <Button on_press=store.sends(SetUpMsg::Edit(Edit::Replace(Board::default()))) label=t!(clear) />
        <Button on_press=store.sends(Msg::Import) label=t!(paste_board) />
    }
}

#[component]
fn OtherButtons() -> impl IntoView {
    let store = expect_context::<ReviewStore>();
    view! {
        <Button on_press=store.sends(DrillMsg::Start) label=t!(drill) class="primary" />
        <PlayFromHereButton />
        <LeaveButton />
    }
}
