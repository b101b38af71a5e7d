//! The components that every mode of the review board has. A mode's own are in its `view.rs`.

mod comment;
mod opener;
pub mod parts;
mod screen;

use leptos::prelude::*;

pub use self::screen::Screen;
use crate::text::t;

/// Each mode's keys, for the foot of the page.
#[component]
pub fn ModeKeys() -> impl IntoView {
    let modes = [
        (t!(game_mode), t!(game_mode_keys)),
        (t!(what_if), t!(what_if_keys)),
        (t!(practice), t!(practice_keys)),
        (t!(set_up), t!(set_up_keys)),
        (t!(drill), t!(drill_keys)),
    ];
    let entry = |(title, keys): (String, String)| {
        view! {
            <dt>{title}</dt>
            <dd>{keys}</dd>
        }
    };
    view! { <dl class="keys">{modes.map(entry)}</dl> }
}
