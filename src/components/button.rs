use leptos::prelude::*;

use super::icon::Icon;
use crate::input::BoardFocus;

/// A button on any page. `crate::input` makes sure that a press by any hand reaches it as a click.
#[component]
pub fn Button(
    on_press: Callback<()>,
    #[prop(optional, into)] label: MaybeProp<String>,
    #[prop(into, default = None)] icon: Option<Icon>,
    #[prop(optional, into)] class: MaybeProp<String>,
    /// A button that is in the built page needs a name, so that a press before the app arrives is kept.
    #[prop(optional)]
    name: Option<&'static str>,
    /// Whether the button lies under a thumb, so that a press counts even if it slides.
    #[prop(optional)]
    pad: bool,
    /// Whether a press skips something, so that a double click counts as one.
    #[prop(optional)]
    once: bool,
    /// For a switch: whether it is on.
    #[prop(optional, into)]
    pressed: MaybeProp<bool>,
    /// What a screen reader says after the label.
    #[prop(optional, into)]
    about: MaybeProp<String>,
    /// Whether the button is announced as a switch, rather than as a button that stays pressed.
    #[prop(optional)]
    switch: bool,
    /// Whether it opens a menu.
    #[prop(optional)]
    popup: bool,
    #[prop(optional)] children: Option<Children>,
) -> impl IntoView {
    let node = expect_context::<BoardFocus>().rescued_ref();
    let state = move |is_told: bool| move || pressed.get().filter(|_| is_told).map(|is_on| is_on.to_string());
    // Erasing the type keeps a copy of it out of every parent, and so out of the download.
    view! {
        <button
            node_ref=node
            type="button"
            class=move || class.get().unwrap_or_default()
            role=switch.then_some("switch")
            aria-pressed=state(!switch)
            aria-checked=state(switch)
            aria-description=move || about.get()
            aria-haspopup=popup.then_some("dialog")
            data-control=name
            data-pad=pad
            data-once=once
            on:click=move |_| on_press.run(())
        >
            {icon.map(Icon::view)}
            {move || label.get().map(|label| view! { <span>{label}</span> })}
            {children.map(|children| children())}
        </button>
    }
    .into_any()
}

/// Returns a button's `usual` classes, with one more while `holds`.
pub fn class_if(usual: impl Into<String>, extra: &'static str, holds: Memo<bool>) -> Signal<Option<String>> {
    let usual = usual.into();
    Signal::derive(move || Some(if holds.get() { format!("{usual} {extra}") } else { usual.clone() }))
}
