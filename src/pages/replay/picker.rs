use leptos::prelude::*;

use crate::components::BoardFocus;
use crate::model::replay::Msg;
use crate::store::ReplayStore;

/// A choice among numbers. One made by pointer gives the keys back, or the next arrow would change it.
#[component]
pub fn Picker(
    label: &'static str,
    numbers: Vec<u32>,
    #[prop(optional)] unit: &'static str,
    chosen: Memo<u32>,
    msg: fn(u32) -> Option<Msg>,
) -> impl IntoView {
    let store = expect_context::<ReplayStore>();
    let focus = expect_context::<BoardFocus>();
    let by_pointer = StoredValue::new(false);
    let choose = move |event| {
        if let Some(msg) = event_target_value(&event).parse().ok().and_then(msg) {
            store.dispatch(msg);
        }
        if by_pointer.get_value() {
            focus.give_back();
        }
    };
    let option = move |number: u32| {
        view! { <option value=number selected=move || chosen.get() == number>{format!("{number}{unit}")}</option> }
    };
    view! {
        <select
            aria-label=label
            on:pointerdown=move |_| by_pointer.set_value(true)
            on:keydown=move |_| by_pointer.set_value(false)
            on:change=choose
        >
            {numbers.into_iter().map(option).collect_view()}
        </select>
    }
}
