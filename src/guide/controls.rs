use leptos::prelude::*;

const PLAYING: [(&str, &str); 6] = [
    ("Arrows, or W A S D", "Move"),
    ("Z, Y", "Undo, redo"),
    ("R", "Restart"),
    ("H", "Hint"),
    ("+ and −", "Change Autoplay’s speed"),
    ("Escape", "Cancel a swipe, or close a panel"),
];

const READING: [(&str, &str); 4] = [
    ("1 2 3 4", "Read a row, from the top"),
    ("5 6 7 8", "Read a column, from the left"),
    ("B", "Read the whole board"),
    ("I", "Read the score, the moves and the open directions"),
];

#[component]
pub fn Controls() -> impl IntoView {
    view! {
        <h3>"Touch and mouse"</h3>
        <p>"Swipe or drag on the board, or press the direction buttons. Undo, Restart, New Game and Continue act at once, without a question. More can put the direction buttons on the left."</p>
        <h3>"Keyboard"</h3>
        <p>"Keys play while the board is in view and has the focus. Click it, or reach it with Tab."</p>
        <Keys keys=&PLAYING />
        <h3>"With a screen reader"</h3>
        <p>"Each of your actions is announced. If the arrows read the page instead of moving, switch to focus mode: in Orca, Insert and A."</p>
        <Keys keys=&READING />
    }
}

#[component]
fn Keys(keys: &'static [(&'static str, &'static str)]) -> impl IntoView {
    let row = |&(key, action)| view! { <div><dt><kbd>{key}</kbd></dt><dd>{action}</dd></div> };
    view! { <dl class="keys">{keys.iter().map(row).collect_view()}</dl> }
}
