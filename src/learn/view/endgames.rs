//! The list of endgames. The review board plays them, since it has the coach.

use course::{Endgame, Route};
use leptos::prelude::*;

use crate::browser::page;
use crate::components::{Miniature, Sentence};
use crate::frame::Header;
use crate::learn::model::LearnStore;
use crate::learn::text;
use crate::text::{endgame_name, t};

#[component]
pub fn Endgames() -> impl IntoView {
    page::scroll_to_top();
    page::focus_soon(".endgames h1");
    view! {
        <div class="learn endgames">
            <Header title=t!(endgames) parent=(Route::List.to_string(), t!(learn)) />
            <p>{t!(endgames_about)}</p>
            <ol class="lessons">{Endgame::all().map(|endgame| view! { <Row endgame /> }).collect_view()}</ol>
            <p class="small">{t!(endgames_download)}</p>
        </div>
    }
}

#[component]
fn Row(endgame: Endgame) -> impl IntoView {
    let store = expect_context::<LearnStore>();
    let record = store.select(move |state| text::endgame_record(endgame, &state.library.progress));
    let board = store.select(move |state| state.library.corner().board(endgame.large_tiles()));
    view! {
        <li>
            <a class="card cluster" href=format!("../replay/{}", endgame.fragment()) data-testid="endgame">
                <span aria-hidden="true">{move || view! { <Miniature board=board.get() /> }}</span>
                <div>
                    <b>{endgame_name(endgame)}</b>
                    " "
                    <Sentence class="small" words=record />
                </div>
            </a>
        </li>
    }
}
