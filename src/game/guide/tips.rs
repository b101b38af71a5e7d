use course::Route;
use engine::Board;
use engine::Direction::{Down, Left, Right, Up};
use leptos::prelude::*;

use super::example::Example;
use crate::text::{self, t};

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
        <Tip title=t!(tip_corner_heading) words=t!(tip_corner) lesson="pick-a-corner">
            {keeps.figure(t!(tip_corner_keeps), largest_is_in_a_corner(keeps.after))}
            {pulls.figure(t!(tip_corner_pulls), !largest_is_in_a_corner(pulls.after))}
        </Tip>
        <Tip title=t!(tip_pairs_heading) words=t!(tip_pairs) lesson="make-room">
            {pairs.figure(t!(tip_pairs_caption, pairs = merged, score = pairs.points()), merged > 2)}
        </Tip>
        <Tip title=t!(tip_room_heading) words=t!(tip_room) lesson="build-a-chain">
            {roomy.figure(t!(tip_room_roomy, cells = free(roomy)), free(roomy) > free(tight))}
            {tight.figure(t!(tip_room_tight), free(tight) == 1)}
        </Tip>
        <Tip title=t!(tip_continue_heading) words=t!(tip_continue) lesson="snake">
            {onward.figure(t!(tip_continue_caption), onward.after.holds_goal() && free(onward) > 2)}
        </Tip>
        <Tip title=t!(tip_undo_heading) words=t!(tip_undo) lesson="crowded-board">
            {fatal.figure(t!(tip_undo_fatal), fatal.after.is_stuck())}
            {safe.figure(t!(tip_undo_safe), !safe.after.is_stuck() && safe.after != safe.before)}
        </Tip>
    }
}

#[component]
fn Tip(title: String, words: String, lesson: &'static str, children: Children) -> impl IntoView {
    view! {
        <h3>{title}</h3>
        <p>{words}</p>
        <div class="examples cluster">{children()}</div>
        <a class="button" href=format!("learn/{}", Route::lesson(lesson))>
            {t!(tip_lesson, lesson = text::lesson_title(lesson))}
        </a>
    }
}
