use engine::Direction::{Down, Left, Right};
use engine::{Action, OPENING_TILES, Outcome, TWO_PERCENT, Tile, UNDO_LIMIT};
use leptos::prelude::*;

use super::example::Example;
use crate::text::t;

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
    let rules = [
        (
            t!(rule_moves, percent = TWO_PERCENT),
            opening.figure(t!(rule_moves_caption), opening.after.tiles().count() == OPENING_TILES + 1),
        ),
        (
            t!(rule_merges),
            merges.figure(t!(rule_merges_caption, score = merges.points()), merges.points() > 0),
        ),
        (
            t!(rule_blocked),
            blocked.figure(t!(rule_blocked_caption), blocked.outcome == Outcome::Blocked(Right)),
        ),
        (
            t!(rule_pause, goal = Tile::GOAL.to_string()),
            win.figure(t!(rule_pause_caption), win.after.holds_goal()),
        ),
        (t!(rule_end), end.figure(t!(rule_end_caption), end.after.is_stuck())),
        (
            t!(rule_undo, limit = UNDO_LIMIT),
            undo.figure(t!(rule_undo_caption), undo.before.is_stuck() && !undo.after.is_stuck()),
        ),
        (t!(rule_restart), restart.figure(t!(rule_restart_caption), restart.after == opening.before)),
    ];
    let rules =
        rules.map(|(words, figure)| view! { <li>{words} <div class="examples cluster">{figure}</div></li> });
    view! { <ol>{rules} <li>{t!(rule_not_saved)}</li></ol> }
}
