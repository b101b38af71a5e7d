use engine::Direction::{self, Down, Left, Right, Up};
use leptos::prelude::*;

use super::button::{Button, class_if};
use super::icon::Icon;
use crate::text::t;

/// A page's own buttons for one thumb, and the four direction buttons for the other. The advised one stands out.
#[component]
pub fn Controls(
    on_move: Callback<Direction>,
    advised: Memo<Option<Direction>>,
    children: Children,
) -> impl IntoView {
    let arrow = move |direction: Direction| {
        let is_advised = Memo::new(move |_| advised.get() == Some(direction));
        view! {
            <Button
                on_press=Callback::new(move |()| on_move.run(direction))
                label=t!(move_button, direction = direction.name())
                icon=Icon::arrow(direction)
                class=class_if(format!("wordless {}", direction.name()), "advised", is_advised)
                name=direction.name()
                pad=true
            />
        }
    };
    view! {
        <div class="controls">
            <div class="helpers">{children()}</div>
            <div class="pad">{[Up, Left, Down, Right].map(arrow).collect_view()}</div>
        </div>
    }
}
