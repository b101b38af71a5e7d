use engine::Board;
use engine::Direction::{Down, Left, Right, Up};
use leptos::prelude::*;

use super::example::Example;

fn largest_is_in_a_corner(board: Board) -> bool {
    board.tiles().any(|(cell, tile)| Some(tile) == board.largest() && cell.is_corner())
}

fn free(example: Example) -> usize {
    example.after.empty_cells().count()
}

#[component]
pub fn Tips() -> impl IntoView {
    let [keeps, pulls] = [Left, Up].map(|direction| Example::slide("0000001021007654", direction));
    let pairs = Example::slide("1001202003036544", Left);
    let [roomy, tight] = [Down, Right].map(|direction| Example::slide("1201321234138765", direction));
    let onward = Example::slide("010021006543aa87", Left);
    let [fatal, safe] = [Right, Down].map(|direction| Example::turn("3456456756782340", direction));
    let merged = free(pairs) - pairs.before.empty_cells().count();
    view! {
        <Tip title="Give your largest tile a home" example=keeps words="Keep it in one corner or along one edge, and avoid the reversal that would pull it away.">
            {keeps.figure("Left keeps the 128 in its corner.", largest_is_in_a_corner(keeps.after))}
            {pulls.figure("Up pulls it out.", !largest_is_in_a_corner(pulls.after))}
        </Tip>
        <Tip title="Read the whole board" example=pairs words="One push can merge many pairs, even across gaps.">
            {pairs.figure(&format!("Left merges {merged} pairs, for {} points.", pairs.points()), merged > 2)}
        </Tip>
        <Tip title="Leave room" example=roomy words="Keep free cells near your main chain, so that small tiles can grow and feed it.">
            {roomy.figure(&format!("Down leaves {} free cells.", free(roomy)), free(roomy) > free(tight))}
            {tight.figure("Right leaves one, for the new tile.", free(tight) == 1)}
        </Tip>
        <Tip title="Continue is a choice" example=onward words="2048 is a win. Stop there, or see how far the run will go.">
            {onward.figure("Left wins, with room to play on.", onward.after.holds_goal() && free(onward) > 2)}
        </Tip>
        <Tip title="Study with Undo" example=fatal words="On a crowded board, try each direction and take it back.">
            {fatal.figure("Right ends this game.", fatal.after.is_stuck())}
            {safe.figure("Down goes on.", !safe.after.is_stuck() && safe.after != safe.before)}
        </Tip>
    }
}

#[component]
fn Tip(title: &'static str, words: &'static str, example: Example, children: Children) -> impl IntoView {
    view! {
        <h3>{title}</h3>
        <p>{words}</p>
        <div class="examples">{children()}</div>
        <a class="button" href=example.drill() aria-label=format!("Drill it: {title}")>"Drill it"</a>
    }
}
