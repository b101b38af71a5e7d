use leptos::prelude::*;

use super::Section;

const TIPS: [(&str, &str); 5] = [
    (
        "Give your largest tile a home.",
        " Keep it in one corner or along one edge, and avoid the reversal that would pull it away.",
    ),
    (
        "Read the whole board.",
        " One push can merge several pairs, or break up a pair that you had not noticed.",
    ),
    ("Leave room.", " Keep free cells near your main chain, so that small tiles can grow and feed it."),
    ("Continue is a choice.", " 2048 is a win. Stop there, or see how far the run will go."),
    ("Study with Undo.", " On a crowded board, try each direction and take it back to see what it does."),
];

#[component]
pub fn Tips() -> impl IntoView {
    view! {
        <Section id="tips" title="Tips">
            <ul>{TIPS.map(|(lead, rest)| view! { <li><b>{lead}</b>{rest}</li> }).collect_view()}</ul>
        </Section>
    }
}
