use engine::Direction::{Down, Left, Right};
use engine::{Action, OPENING_TILES, Outcome, TWO_PERCENT, Tile, UNDO_LIMIT};
use leptos::prelude::*;

use super::example::Example;
use crate::text::numbers::grouped;

#[component]
pub fn HowToPlay() -> impl IntoView {
    const NEAR_END: &str = "9934456734564567";
    let opening = Example::turn("0100000000100000", Down);
    let merges = Example::slide("1111211002221002", Left);
    let blocked = Example::slide("0000000100120234", Right);
    let win = Example::slide("000010002310aa54", Left);
    let end = Example::turn(NEAR_END, Left);
    let undo = Example::new(NEAR_END, &[Action::Move(Left), Action::Undo]);
    let restart =
        Example::new("0100000000100000", &[Action::Move(Down), Action::Move(Left), Action::Restart]);

    let steps = [
        (
            format!(
                "You start with two tiles. Each move pushes them all toward one edge, and then a new tile lands on a random empty cell. It is a 2 in {TWO_PERCENT}% of cases, and otherwise a 4."
            ),
            Some(opening.figure("Down: both tiles slide, and a third lands.", opening.after.tiles().count() == OPENING_TILES + 1)),
        ),
        (
            "Two equal tiles that meet become one, and you score its value. Pairs form from the edge that you push toward, and a tile merges only once in a move.".into(),
            Some(merges.figure(&format!("Left, before the new tile: {} points.", merges.points()), merges.points() > 0)),
        ),
        (
            "A push that changes nothing is no move, and brings no tile.".into(),
            Some(blocked.figure("Right is blocked.", blocked.outcome == Outcome::Blocked(Right))),
        ),
        (
            format!("Your first {} pauses the run. Continue lifts the pause.", Tile::GOAL),
            Some(win.figure("Left makes 2048.", win.after.holds_goal())),
        ),
        (
            "The game is over when no push can change the board.".into(),
            Some(end.figure("Left: the new tile jams the board.", end.after.is_stuck())),
        ),
        (
            format!(
                "Undo takes back a move or a Continue, up to the latest {}, even after game over. Redo repeats it.",
                grouped(UNDO_LIMIT as u32)
            ),
            Some(undo.figure("Undo opens the board again.", undo.before.is_stuck() && !undo.after.is_stuck())),
        ),
        (
            "Restart returns to this run’s opening, and New Game deals a fresh one. Both zero the score and the moves, and empty the undo history.".into(),
            Some(restart.figure("Restart, after two moves.", restart.after == opening.before)),
        ),
        ("Progress is not saved. A reload opens a fresh run, or the one that the address names.".into(), None),
    ];
    let step = |(words, figure): (String, Option<AnyView>)| {
        view! { <li>{words}{figure.map(|figure| view! { <div class="examples">{figure}</div> })}</li> }
    };
    view! { <ol>{steps.map(step).collect_view()}</ol> }
}
