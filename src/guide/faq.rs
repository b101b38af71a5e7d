use engine::Tile;
use leptos::prelude::*;

#[component]
pub fn Faq() -> impl IntoView {
    let at_2048 = format!(
        "It pauses once. After Continue it goes on for as long as you can move, up to a tile of {}.",
        Tile::LARGEST
    );
    let answers = [
        (
            "How do tiles merge?",
            "In equal pairs. Of three in a line, the two nearest the edge that you push toward merge.",
        ),
        ("Can a tile merge twice in one move?", "No. The row 2, 2, 2, 2 becomes 4, 4."),
        ("How is the score counted?", "By the tiles that merges make. Joining two 16s wins 32 points."),
        ("Does every move add a tile?", "Yes, if it changes the board."),
        ("What happens at 2048? Does play stop for good?", &at_2048),
        (
            "Can every run reach 2048?",
            "No. New tiles fall by chance, and a bad streak can jam even a careful board.",
        ),
        (
            "Can I undo a run, or save it?",
            "Undo goes back one action at a time. To save a run, press Share and Copy link, and bookmark the page.",
        ),
        (
            "What does Undo restore?",
            "The tiles, the score, the move count, the pause and the tiles to come. The same move brings the same new tile.",
        ),
        (
            "Does a link send my game anywhere?",
            "No. The run is in the part of the address after the #, which browsers never send to a server.",
        ),
    ];
    answers.map(|(question, answer)| view! { <h3>{question}</h3><p>{answer.to_owned()}</p> }).collect_view()
}
