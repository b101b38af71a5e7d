use engine::Tile;
use leptos::prelude::*;

use super::{Section, undo_limit};

#[component]
pub fn Faq() -> impl IntoView {
    let answers: [(&str, String); 11] = [
        (
            "How do tiles merge?",
            "Two equal tiles merge when a push brings them together. With three in a line, the two nearest the edge that you push toward are the pair.".into(),
        ),
        (
            "Can a tile merge twice in one move?",
            "No. The row 2, 2, 2, 2 becomes 4, 4, and it takes another move to make the 8.".into(),
        ),
        (
            "How is the score counted?",
            "Each merge adds the value of the tile that it makes. Joining two 16s wins 32 points.".into(),
        ),
        (
            "Does every move add a tile?",
            "Every move that changes the board adds one. A blocked push adds nothing and is not counted.".into(),
        ),
        (
            "What happens at 2048? Does play stop for good?",
            format!(
                "The run pauses once, to mark the win. After Continue it goes on for as long as you can move. The largest tile that fits is {}.",
                Tile::LARGEST
            ),
        ),
        (
            "Can every run reach 2048?",
            "No. New tiles fall by chance, and a bad streak can jam even a careful board. Good habits make a win far likelier.".into(),
        ),
        (
            "Can I undo a run, or save it?",
            format!(
                "You can undo the latest {} actions. The game saves nothing by itself, but Copy link gives you an address that holds the whole run.",
                undo_limit()
            ),
        ),
        (
            "What does Undo restore?",
            "Everything: the tiles, the score, the move count, the pause and the tiles still to come. The same move after an undo brings the same new tile.".into(),
        ),
        (
            "I pressed Restart, or reloaded, by accident. Is my run gone?",
            "No. Press Bring back, which appears next to Restart.".into(),
        ),
        (
            "Does a link send my game anywhere?",
            "No. The run is in the part of the address after the #, which browsers never send to a server.".into(),
        ),
        (
            "Why did the review find no mistake?",
            "It names a move only when a deep look shows that another was clearly better, and trial games played on from both bear that out. Close calls and forced moves do not count.".into(),
        ),
    ];
    view! {
        <Section id="faq" title="FAQ">
            {answers.map(|(question, answer)| view! { <h3>{question}</h3><p>{answer}</p> }).collect_view()}
        </Section>
    }
}
