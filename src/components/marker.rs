use engine::Direction;
use leptos::prelude::*;

use super::icon::Icon;

/// An arrow on the edge of the board that a move goes toward.
#[component]
pub fn Marker(class: &'static str, direction: Memo<Option<Direction>>) -> impl IntoView {
    view! {
        <span
            class=class
            data-hint=move || direction.get().map(Direction::name)
            hidden=move || direction.get().is_none()
        >
            {Icon::arrow(Direction::Up).view()}
        </span>
    }
}
