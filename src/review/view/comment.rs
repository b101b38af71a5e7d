use coach::judge::Grade;
use engine::Direction::{self, Down, Left, Right, Up};
use engine::{Board, Cell};
use leptos::prelude::*;

use crate::components::{Alert, Button, Icon, MissingTableNote, Sentence};
use crate::review::model::messages::Msg;
use crate::review::model::state::{ModeInput, ReviewStore};
use crate::review::modes::drill::view::BringBackTry;
use crate::review::text;
use crate::text::t;

/// The comment on the board on show, over its four moves.
#[component]
pub fn CommentCard() -> impl IntoView {
    let store = expect_context::<ReviewStore>();
    let label = store.select(|state| state.scene.label.clone());
    let heading = store.select(|state| Some(state.scene.comment.as_ref()?.heading.clone()));
    let words = store.select(|state| match &state.scene.comment {
        Some(comment) => Some(comment.words.clone()),
        None => Some(t!(loading_coach, percent = u32::from(state.session.coach.loading()?))),
    });
    let plays_sequels = store.select(|state| state.sequels.is_some());
    let has_sequels = store.select(|state| !state.scene.sequels.is_empty());
    let grade = store.select(|state| state.scene.grade.map(text::grade_id));
    let failed = store.select(|state| state.session.coach_failed);
    let lacks_endgame_table = store.select(|state| state.lacks_endgame_table());
    let loading = store.select(|state| state.session.coach.loading());
    let is_waiting = store.select(|state| state.scene.is_waiting());
    let has_no_odds = store.select(|state| {
        state.scene.odds.is_none() && (!state.scene.is_waiting() || state.mode.drill().is_some())
    });
    let is_closed = store.select(|state| state.scene.is_closed);
    let shows_game = store.select(|state| state.shows_game());
    view! {
        <section class="card comment" aria-label=t!(this_move) data-grade=grade data-messages>
            <Show when=move || failed.get()>
                <Alert words=t!(coach_failed)>
                    <Button on_press=store.sends(Msg::Retry) label=t!(retry) />
                </Alert>
            </Show>
            <Show when=move || lacks_endgame_table.get()>
                <MissingTableNote loading on_retry=store.sends(Msg::RetryTable) />
            </Show>
            <div class="words" hidden=move || failed.get() && is_waiting.get()>
                <Sentence class="place" words=label />
                <div data-testid="comment">
                    <Sentence class="verdict" words=heading />
                    " "
                    <Sentence words />
                </div>
                <Show when=move || has_sequels.get()>
                    <Button on_press=store.sends(Msg::ShowSequels) label=t!(show_sequel) class="link" />
                </Show>
                <Show when=move || plays_sequels.get()>
                    <Button on_press=store.sends(Msg::SayComment) label=t!(close) class="link" />
                </Show>
                <BringBackTry />
            </div>
            <div
                class="moves"
                hidden=is_closed
                class:plain=has_no_odds
                // Outside the game these are a direction pad, so a sliding thumb must not scroll.
                on:touchmove=move |event| {
                    if !shows_game.get_untracked() {
                        event.prevent_default();
                    }
                }
            >
                {[Left, Up, Down, Right].map(|direction| view! { <MoveCard direction /> }).collect_view()}
            </div>
            <Caption />
        </section>
    }
}

/// Names the four numbers. A press says what they are, and whose play they assume.
#[component]
fn Caption() -> impl IntoView {
    let store = expect_context::<ReviewStore>();
    let caption = store.select(|state| text::caption(&state.scene));
    let about = store.select(|state| text::about_odds(&state.scene));
    let is_open = RwSignal::new(false);
    view! {
        <div class="caption small">
            <Show when=move || caption.read().is_some()>
                <Button
                    on_press=Callback::new(move |()| is_open.update(|is_open| *is_open = !*is_open))
                    label=caption
                    class="link"
                    attr:aria-expanded=move || is_open.get().to_string()
                />
            </Show>
            <Sentence words=Signal::derive(move || about.get().filter(|_| is_open.get())) />
        </div>
    }
}

/// One direction: where it leads, and its odds. A press makes the move.
#[component]
fn MoveCard(direction: Direction) -> impl IntoView {
    let store = expect_context::<ReviewStore>();
    let is_blocked = store.select(move |state| state.scene.board_in_play().slide(direction).is_none());
    let after = store.select(move |state| {
        let board = state.scene.board_in_play();
        board.slide(direction).map_or(board, |slide| slide.board)
    });
    let odds = store.select(move |state| text::odds(&state.scene, direction));
    let width = store.select(move |state| Some(format!("{}%", state.scene.odds?.of(direction)?)));
    let is_best = store.select(move |state| state.scene.best == Some(direction));
    let is_played = store.select(move |state| state.scene.played == Some(direction));
    let is_as_good = store.select(move |state| {
        state.scene.odds.is_some_and(|odds| Grade::of(&odds, direction) == Some(Grade::Good))
    });
    let is_try = store.select(|state| state.scene.is_try);
    view! {
        <Button
            on_press=store.sends(ModeInput::Move(direction))
            name=direction.name()
            pad=true
            class:blocked=is_blocked
            class:advised=is_best
            class:played=is_played
        >
            <Preview board=after />
            <span class="name cluster">
                {Icon::arrow(direction).view()}
                <span inner_html=t!(move_card_html, direction = direction.name())></span>
            </span>
            " "
            <b data-testid=format!("odds-{}", direction.name()) translate="no">
                {odds}
            </b>
            <span class="bar">
                <i style:width=width></i>
            </span>
            " "
            <span class="tags cluster">
                <span class="played" hidden=move || !is_played.get()>
                    {move || if is_try.get() { t!(card_tried) } else { t!(card_played) }}
                </span>
                " "
                <span class="best" hidden=move || !is_best.get()>
                    {t!(card_best)}
                </span>
                <span class="best" hidden=move || !is_as_good.get()>
                    {t!(card_as_good)}
                </span>
            </span>
        </Button>
    }
}

/// A small board that keeps its nodes as the board changes, because it changes at every step.
#[component]
fn Preview(board: Memo<Board>) -> impl IntoView {
    let cell =
        move |cell: Cell| view! { <i class=move || board.read()[cell].map(|tile| format!("v{tile}"))></i> };
    view! {
        <span class="miniature preview" aria-hidden="true">
            {Cell::all().map(cell).collect_view()}
        </span>
    }
}
