use leptos::prelude::*;

use crate::input::BoardFocus;

/// A menu of numbers, each with its label.
#[component]
pub fn Picker(
    label: String,
    options: Vec<(u32, String)>,
    chosen: Memo<u32>,
    on_choose: Callback<u32>,
) -> impl IntoView {
    let focus = expect_context::<BoardFocus>();
    let by_pointer = StoredValue::new(false);
    let choose = move |event| {
        if let Ok(number) = event_target_value(&event).parse() {
            on_choose.run(number);
        }
        // Otherwise the next arrow key would change the choice instead of playing.
        if by_pointer.get_value() {
            focus.give_back();
        }
    };
    let option = move |(number, label): (u32, String)| {
        view! {
            <option value=number prop:selected=move || chosen.get() == number>
                {label}
            </option>
        }
    };
    view! {
        <select
            aria-label=label
            on:pointerdown=move |_| by_pointer.set_value(true)
            on:keydown=move |_| by_pointer.set_value(false)
            on:change=choose
        >
            {options.into_iter().map(option).collect_view()}
        </select>
    }
}
