//! What the guide says of everything beyond the classic game.

use leptos::prelude::*;

use crate::model::game::{KEPT_RUNS, LONG_RUN};

#[component]
pub fn KeepAndShare() -> impl IntoView {
    view! {
        <p>
            <b>"Bring back"</b>
            {format!(
                " appears when anything replaces a run that you moved in. It restores the latest of {LONG_RUN} moves or more, or else the latest. "
            )}
            <b>"Earlier runs"</b>{format!(", under More, lists up to {KEPT_RUNS} of them.")}
        </p>
        <p>
            <b>"Share"</b>" has three links. The first holds the whole run, and goes in the address bar too, so a bookmark saves it. A challenge deals a friend the same run from its start, with your score to beat. A position is the board alone."
        </p>
        <p>
            "The "<a href="replay/">"replay page"</a>
            " plays a run back, lets you take over at any move, and opens replay files and pasted boards."
        </p>
    }
}

#[component]
pub fn Coach() -> impl IntoView {
    view! {
        <p>"The coach is a download of about 1 MB, fetched when you first ask. It sees only the board, so it knows no more about the next tile than you do."</p>
        <p>
            <b>"Hint"</b>" marks its move, gives a reason, and warns of a move that could end the game at once. "
            <b>"Autoplay"</b>", under More, plays until you stop it or the run pauses or ends. "
            <b>"Review"</b>" picks out the moves that cost most, and tells mistakes from bad luck."
        </p>
    }
}
