use leptos::prelude::*;

use super::below::CurrentLine;
use crate::components::{Button, Icon, Sentence};
use crate::game::model::{Command, GameStore, LinkKind, lines};
use crate::game::text;
use crate::text::{sentences, t};

/// The result, as a friend will get it, and then the three links.
#[component]
pub fn SharePanel() -> impl IntoView {
    let store = expect_context::<GameStore>();
    let label = store.select(|state| if state.can_share { t!(share_result) } else { t!(copy_result) });
    let words = store.select(|state| sentences([text::shared_words(&state.result()), t!(shared_link)]));
    let squares = store.select(|state| text::squares(state.snapshot().board));
    let link = move |kind: LinkKind, label: String, icon: Icon, about: String| {
        view! {
            <div class="link">
                <Button on_press=store.sends(Command::Copy(kind)) label icon />
                <Sentence words=about />
            </div>
        }
    };
    view! {
        <div class="panel" role="group" aria-label=t!(share) data-scrolls>
            <div class="preview">
                <div aria-hidden="true">{move || squares.get()}</div>
                <Sentence words />
            </div>
            <Button on_press=store.sends(Command::ShareResult) label icon=Icon::SHARE class="primary" />
            {link(LinkKind::Run, t!(copy_link), Icon::LINK, t!(about_link))}
            {link(LinkKind::Challenge, t!(copy_challenge), Icon::FLAG, t!(about_challenge))}
            {link(LinkKind::Position, t!(copy_position), Icon::GRID, t!(about_position))}
            <div class="receipt">
                <CurrentLine line=store.select(lines::line) />
            </div>
        </div>
    }
    .into_any()
}
