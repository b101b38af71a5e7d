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
        <p>"The coach is a download of 1.2 MB, fetched when you first ask, and up to 1 MB more once five large tiles crowd the board. It sees only the board, so it knows no more about the next tile than you do. Its number for a move is a steady player’s chance to make the next big tile."</p>
        <p>
            <b>"Hint"</b>" marks a move and gives a reason. Under More, "<b>"Coach"</b>" grades each move as you play, and "
            <b>"Autoplay"</b>" plays until you stop it."
        </p>
        <p>
            <b>"Review"</b>" names the habit to change, and tells mistakes from bad luck. There you can try another move, practise your mistakes, set up any board and drill it."
        </p>
    }
}
