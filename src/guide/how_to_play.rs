use engine::{TWO_PERCENT, Tile};
use leptos::prelude::*;

use super::{Section, undo_limit};

#[component]
pub fn HowToPlay() -> impl IntoView {
    let steps = [
        format!(
            "You start with two tiles. Each new tile lands on a random empty cell, and is a 2 in {TWO_PERCENT}% of cases and otherwise a 4."
        ),
        "Push all the tiles up, down, left or right. Two equal tiles that meet become one, worth their sum. Pairs form from the edge that you push toward, and a tile merges only once in a move.".into(),
        "Each merge adds the new tile’s value to your score, and each move brings one new tile. A push that changes nothing does not count.".into(),
        format!("Your first {} pauses the run. Choose Continue to play on for larger tiles.", Tile::GOAL),
        "The game is over when no push can change the board.".into(),
        format!("Undo takes back a move or a Continue, up to the latest {}, even after game over.", undo_limit()),
        "Restart returns to this run’s opening board, and New Game deals a fresh one. Both set the score and the moves to zero and empty the undo history.".into(),
        "Nothing is kept between visits. A reload opens a fresh run, or the one that the address names.".into(),
    ];
    view! {
        <Section id="how-to-play" title="How to play">
            <ol>{steps.map(|step| view! { <li>{step}</li> }).collect_view()}</ol>
        </Section>
    }
}
