use leptos::html::H2;
use leptos::prelude::*;

use super::GamesMsg;
use super::rows::{Row, headings, rows};
use super::trend::{self, Trend};
use crate::components::{Button, Icon, Sentence};
use crate::review::model::state::ReviewStore;
use crate::review::view::parts::{LeaveButton, Part};
use crate::text::{self, t};

pub fn view(part: Part) -> Option<AnyView> {
    (part == Part::Lead).then(|| view! { <YourGames /> }.into_any())
}

#[component]
fn YourGames() -> impl IntoView {
    let store = expect_context::<ReviewStore>();
    let rows = store.select(|state| rows(&state.session.history));
    let trends =
        store.select(|state| [trend::of_score, trend::of_habit].map(|of| of(&state.session.history)));
    let span = store.select(|state| {
        if state.session.preferences.remember { t!(games_remembered) } else { t!(games_of_visit) }
    });
    let count = Signal::derive(move || Some(t!(games_count, count = rows.read().len())));
    // The board, which would take the focus, is hidden here.
    let heading = NodeRef::<H2>::new();
    Effect::new(move || _ = heading.get().map(|heading| heading.focus()));
    view! {
        <section class="lead games">
            <h2 node_ref=heading tabindex="-1">
                {t!(your_games)}
            </h2>
            <Sentence words=count />
            <div class="trends">
                {move || trends.get().map(|series| series.map(|series| view! { <Trend series /> }))}
            </div>
            <div class="choices">
                <Show when=move || !rows.read().is_empty()>
                    <Button on_press=store.sends(GamesMsg::Save) label=t!(save_csv) icon=Icon::SAVE />
                </Show>
                <LeaveButton />
            </div>
            <Show when=move || !rows.read().is_empty()>
                // In a long language or in large text the table scrolls sideways, and keys must be able to reach it.
                <div class="sideways" tabindex="0">
                    <table aria-label=t!(your_games)>
                        <thead>
                            <tr>{headings().map(|heading| view! { <th scope="col">{heading}</th> })}</tr>
                        </thead>
                        <tbody>{move || rows.get().iter().rev().map(row).collect_view()}</tbody>
                    </table>
                </div>
            </Show>
            <Sentence words=span />
        </section>
    }
}

fn row(row: &Row) -> impl IntoView + use<> {
    let level = row.level.map_or_else(|| t!(games_no_level), |tile| tile.to_string());
    let date = text::date(row.result.date);
    let cells = [date, text::number(row.result.score), row.result.largest.to_string(), level, row.help()];
    view! { <tr>{cells.map(|cell| view! { <td>{cell}</td> })}</tr> }
}
