use leptos::prelude::*;

use crate::scene::{Scene, Scenery};
use crate::words::grouped;

/// From here on a figure needs smaller type.
const LONG: u32 = 100_000;

/// Score, moves, and the figure to beat, which `best` names.
#[component]
pub fn Scoreboard(scene: Scenery, best: &'static str) -> impl IntoView {
    let points = |scene: &Scene| scene.turn.map_or(0, |turn| turn.slide.points);
    let gain = scene.text(move |scene| format!("+{}", points(scene)));
    let gain_class = scene.text(move |scene| if points(scene) > 0 { "gain" } else { "gain none" }.into());
    let class = scene.text(move |scene| {
        if scene.best.max(scene.tally.score) < LONG { "scoreboard" } else { "scoreboard long" }.into()
    });
    view! {
        <div class=class>
            <dl>
                <Figure scene name="Score" id="score" number=|scene| scene.tally.score />
                <Figure scene name="Moves" id="moves" number=|scene| scene.tally.moves />
                <Figure scene name=best id="best" number=|scene| scene.best />
            </dl>
            <div class=gain_class aria-hidden="true" translate="no">{gain}</div>
        </div>
    }
}

#[component]
fn Figure(scene: Scenery, name: &'static str, id: &'static str, number: fn(&Scene) -> u32) -> impl IntoView {
    view! {
        <div>
            <dt>{name}</dt>
            <dd data-testid=id translate="no">{scene.text(move |scene| grouped(number(scene)))}</dd>
        </div>
    }
}
