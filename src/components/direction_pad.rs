use engine::Direction::{self, Down, Left, Right, Up};
use leptos::prelude::*;

use super::button::Button;
use super::icon::Icon;
use crate::text::t;

/// The four direction buttons. The advised one stands out.
#[component]
pub fn DirectionPad(on_move: Callback<Direction>, advised: Memo<Option<Direction>>) -> impl IntoView {
    let arrow = move |direction: Direction| {
        view! {
            <Button
                on_press=Callback::new(move |()| on_move.run(direction))
                label=t!(move_button, direction = direction.name())
                icon=Icon::arrow(direction)
                class=direction.name()
                name=direction.name()
                pad=true
            />
        }
    };
    view! {
        <div class="pad" data-hint=move || advised.get().map(Direction::name)>
            {[Up, Left, Down, Right].map(arrow).collect_view()}
        </div>
    }
}
