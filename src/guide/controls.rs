use leptos::prelude::*;

use super::Section;

const PLAYING: [(&str, &str); 5] = [
    ("Arrows, or W A S D", "Move"),
    ("Z", "Undo"),
    ("R", "Restart"),
    ("H", "Hint"),
    ("Escape", "Cancel the swipe in progress"),
];

const READING: [(&str, &str); 4] = [
    ("1 2 3 4", "Read a row, counted from the top"),
    ("5 6 7 8", "Read a column, counted from the left"),
    ("B", "Read the whole board"),
    ("I", "Read the score, the moves and the open directions"),
];

#[component]
pub fn Controls() -> impl IntoView {
    view! {
        <Section id="controls" title="Controls">
            <h3>"Keyboard"</h3>
            <p>"Keys work while the board has the focus. Click it, or reach it with Tab."</p>
            <Keys keys=&PLAYING />
            <h3>"Touch and mouse"</h3>
            <p>"Swipe or drag across the board, and the tiles move when you let go. The four direction buttons make the same moves."</p>
            <h3>"Buttons"</h3>
            <p>
                <b>"Undo"</b>" takes back your latest action. "<b>"Restart"</b>" and "<b>"New Game"</b>
                " act at once, without a question. "<b>"Continue"</b>" appears at your first 2048, and lifts the pause."
            </p>
            <h3>"With a screen reader"</h3>
            <p>"Each action is announced: what merged, the new tile and its place, or which ways are open. These keys read the board, gaps included, and move nothing."</p>
            <Keys keys=&READING />
            <p>"If the arrows read the page instead of moving, switch your screen reader to its focus mode. In Orca that is Insert and A."</p>
        </Section>
    }
}

#[component]
fn Keys(keys: &'static [(&'static str, &'static str)]) -> impl IntoView {
    let row = |&(key, action)| view! { <div><dt><kbd>{key}</kbd></dt><dd>{action}</dd></div> };
    view! { <dl class="keys">{keys.iter().map(row).collect_view()}</dl> }
}
