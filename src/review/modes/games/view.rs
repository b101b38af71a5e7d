use leptos::prelude::*;

use super::GamesMsg;
use super::overview::{FocusShare, Overview};
use super::rows::{self, Row};
use crate::browser::page;
use crate::components::{Button, GameLink, Icon, Miniature, Sentence};
use crate::frame::Frame;
use crate::library::{GameId, LibraryMsg, News, Playing};
use crate::model::Menu;
use crate::review::model::state::ReviewStore;
use crate::review::view::parts::Part;
use crate::text::{self, board, coach, t};

pub fn view(part: Part) -> Option<AnyView> {
    (part == Part::Lead).then(|| view! { <YourGames /> }.into_any())
}

#[component]
fn YourGames() -> impl IntoView {
    let (store, frame) = (expect_context::<ReviewStore>(), expect_context::<Frame>());
    let shown = store.select(rows::shown);
    let overview = store.select(|state| Overview::of(&state.session.library.games));
    let share = store.select(|state| FocusShare::of(&state.session.library.games));
    let restored = store.select(|state| {
        state.session.library.news.filter(|news| matches!(news, News::Restored(_))).map(text::library::news)
    });
    let is_empty = move || shown.read().0.is_empty();
    // The board, which would take the focus, is hidden here.
    page::focus_soon("h1");
    view! {
        <section class="games stack" aria-label=t!(your_games)>
            <Sentence class="note" words=restored />
            {move || view! { <OverviewCard overview=overview.get() /> }}
            {move || share.get().map(|share| view! { <FocusCard share /> })}
            <Show when=is_empty>
                <p class="empty">{t!(games_count, count = 0_usize)}</p>
            </Show>
            <Show when=move || !frame.preferences.get().remember && !is_empty()>
                <div class="card keeping cluster">
                    <p>{t!(games_of_visit)}</p>
                    <Button on_press=frame.sends(LibraryMsg::ToggleRemember) label=t!(keep_them) />
                </div>
            </Show>
            <ul>
                <For
                    each=move || Vec::from_iter(shown.read().0.iter().map(|row| row.id))
                    key=|id| id.0
                    let:id
                >
                    <GameRow id shown />
                </For>
            </ul>
            <div class="choices">
                <Show when=move || shown.read().1>
                    <Button on_press=store.sends(GamesMsg::ShowMore) label=t!(more_games) class="whole" />
                </Show>
                <Button
                    on_press=frame.shows(Some(Menu::BackUp))
                    label=t!(back_up)
                    icon=Icon::COPY
                    class="quiet"
                />
                <Show when=move || !is_empty()>
                    <Button
                        on_press=store.sends(GamesMsg::SaveCsv)
                        label=t!(save_csv)
                        icon=Icon::SAVE
                        class="quiet"
                    />
                </Show>
            </div>
        </section>
    }
}

#[component]
fn OverviewCard(overview: Overview) -> impl IntoView {
    let Overview { best, largest, wins, games, recent } = overview;
    let figure = |(label, value): (String, String)| {
        view! {
            <div>
                <dt class="small">{label}</dt>
                <dd>{value}</dd>
            </div>
        }
    };
    let figures = [
        (t!(games_best), text::number(best)),
        (t!(games_largest), largest.map_or_else(|| "–".into(), |tile| board::contents(Some(tile)))),
        (t!(games_won), t!(games_won_of, wins = wins, games = games)),
    ];
    let top = recent.iter().map(|&(score, _)| score).max().unwrap_or(0).max(1);
    let bar = |&(score, tile): &(u32, Option<engine::Tile>)| {
        let height = format!("{}%", 100 * u64::from(score) / u64::from(top));
        view! { <i class=tile.map(|tile| format!("v{tile}")) style:height=height></i> }
    };
    let chart = (recent.len() > 1).then(|| {
        let scores = text::list(recent.iter().map(|&(score, _)| text::number(score)));
        view! {
            <div class="bars" role="img" aria-label=t!(games_chart, scores = scores)>
                {recent.iter().map(bar).collect_view()}
            </div>
            <p class="small">{t!(games_recent, games = recent.len())}</p>
        }
    });
    view! {
        <div class="card overview">
            <dl class="cluster">{figures.map(figure)}</dl>
            {chart}
        </div>
    }
}

#[component]
fn FocusCard(share: FocusShare) -> impl IntoView {
    let habit = share.habit.id();
    let words = share.latest.map(|latest| match share.earlier {
        Some(earlier) => t!(focus_share_trend, habit = habit, earlier = earlier, latest = latest),
        None => t!(focus_share, habit = habit, latest = latest),
    });
    view! {
        <div class="card" data-testid="focus">
            <p class="small">{t!(your_focus)}</p>
            <h2>{coach().habit_title(share.habit)}</h2>
            <p>{words}</p>
        </div>
    }
}

#[component]
fn GameRow(id: GameId, shown: Memo<(Vec<Row>, bool)>) -> impl IntoView {
    let store = expect_context::<ReviewStore>();
    let row = Memo::new(move |_| shown.read().0.iter().find(|row| row.id == id).cloned());
    let is = move |what: fn(&Row) -> bool| row.read().as_ref().is_some_and(what);
    let is_deleted = move || is(|row| row.is_deleted);
    let by_moves =
        store.select(move |state| Some(Playing::resume(state.session.library.games.get(id)?, 0)?.fragment()));
    let link = move || {
        let is_over = is(|row| row.is_over);
        let to = move |fragment: String| {
            if is_over { format!("{fragment}&review") } else { format!("../{fragment}") }
        };
        let address = Callback::new(move |in_this_tab: bool| {
            to((!in_this_tab).then(|| by_moves.get_untracked()).flatten().unwrap_or_else(|| id.fragment()))
        });
        view! {
            <GameLink address href=to(id.fragment()) class="button quiet open">
                {if is_over { t!(review) } else { t!(continue_label) }}
            </GameLink>
        }
    };
    view! {
        <li class:deleted=is_deleted data-testid=move || (!is_deleted()).then_some("game")>
            <span aria-hidden="true">
                {move || row.get().map(|row| view! { <Miniature board=row.board /> })}
            </span>
            <div class="words">
                <b class:best=move || is(|row| row.is_best) translate="no">
                    {move || row.get().map(|row| text::number(row.score))}
                </b>
                " "
                <Sentence class="small" words=Signal::derive(move || row.get().map(|row| row.details)) />
            </div>
            " "
            <Show when=move || is(|row| {
                row.has_moves && !row.is_deleted
            })>
                {link} " "
                <Button
                    on_press=store.sends(GamesMsg::Share(id))
                    label=t!(share)
                    icon=Icon::SHARE
                    class="quiet wordless share"
                />
            </Show>
            " "
            // One button does both, so that the focus stays on it.
            <Button
                on_press=store.sends(GamesMsg::ToggleDeleted(id))
                class="quiet delete"
                class:wordless=move || !is_deleted()
                once=true
            >
                {move || if is_deleted() { Icon::UNDO } else { Icon::DELETE }.view()}
                <span prop:textContent=move || if is_deleted() { t!(undo) } else { t!(delete) }></span>
            </Button>
        </li>
    }
    .into_any()
}
