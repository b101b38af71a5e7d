//! What the guide says of everything beyond the classic game.

use leptos::prelude::*;

use super::Section;
use crate::visit::SHORT_RUN;

#[component]
pub fn KeepAndShare() -> impl IntoView {
    view! {
        <Section id="share" title="Keep and share a run">
            <p>
                <b>"Bring back"</b>
                {format!(
                    " appears when Restart, New Game, a link or a reload has replaced a run. It restores that run whole, and offers the one you had in its place. A run of under {SHORT_RUN} moves never displaces a longer one. The offer ends when you close the tab.",
                )}
            </p>
            <p>
                <b>"Copy link"</b>" puts the whole run into an address, so a bookmark is a saved game. Under "<b>"More"</b>
                " you can copy a challenge, which deals a friend the same run from its start, or just the position."
            </p>
            <p>
                "The "<a href="replay/" data-replay="">"replay page"</a>
                " plays a run back move by move, and lets you take over anywhere. It also opens and saves the replay files of 2048verse."
            </p>
            <p>"After one visit the game works with no network, and your browser can install it as an app."</p>
        </Section>
    }
}

#[component]
pub fn Coach() -> impl IntoView {
    view! {
        <Section id="coach" title="The coach">
            <p>"The coach is a download of about 1 MB, fetched when you first ask for it. It then works offline. It sees only the board, so it knows no more about the next tile than you do."</p>
            <p>
                <b>"Hint"</b>
                " marks the move that it likes best and gives one reason. If a move could end the game on the next tile, it gives the exact odds."
            </p>
            <p>
                <b>"Autoplay"</b>
                " plays for you, at the speed that you choose under More, until you press anything or reach 2048. Undo takes its moves back. Once it has moved in a run, that run no longer raises your best score."
            </p>
            <p>
                <b>"Review"</b>
                ", at game over and on the replay page, charts how a run’s prospects rose and fell. It picks the few moves that cost most, tells mistakes from bad luck, and lets you play on from each."
            </p>
        </Section>
    }
}
