use leptos::prelude::*;

use super::GameStore;
use crate::model::game::Milestone;

/// `style/celebration.css` sends each of these its own way.
const SPARKS: usize = 12;

/// Sparks that fly once from the cell of a new largest tile. They take no input.
#[component]
pub fn Celebration() -> impl IntoView {
    let milestone = expect_context::<GameStore>().select(|state| state.milestone);
    let sparks = |Milestone { tile, cell, .. }| {
        let spark = |_| view! { <i class=format!("v{tile}")></i> };
        view! { <div class=format!("sparks at{}", cell.index())>{(0..SPARKS).map(spark).collect_view()}</div> }
    };
    // A CSS animation starts again only when its name changes.
    let again = move || milestone.get().is_some_and(|milestone| milestone.tile.exponent() % 2 == 0);
    view! {
        <div class="celebration" class:again=again>
            {move || milestone.get().map(sparks)}
        </div>
    }
}
