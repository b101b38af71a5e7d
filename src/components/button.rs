use leptos::html;
use leptos::prelude::*;
use web_sys::PointerEvent;

use super::focus::BoardFocus;
use super::icon::Icon;
use crate::input;
use crate::model::game::{Command, Msg, PointerMsg, Target};
use crate::store::{GameStore, scoped_memo};

/// How a pointer presses a button. A key or a screen reader always presses by a click.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub enum Press {
    /// By a tap, whatever else is on the glass.
    #[default]
    Tap,
    /// By a tap or a slide that ends nearby, for the buttons under the thumbs.
    Sloppy,
    /// By the browser's own click, which the clipboard and the share sheet insist on.
    Click,
}

/// A button of the game. None is ever disabled: that would drop the focus, and a press explains
/// itself aloud.
#[component]
pub fn Button(
    command: Command,
    #[prop(optional)] label: &'static str,
    #[prop(optional)] icon: Option<Icon>,
    #[prop(optional)] class: &'static str,
    #[prop(optional)] press: Press,
    #[prop(optional)] children: Option<Children>,
) -> impl IntoView {
    let store = expect_context::<GameStore>();
    let focus = expect_context::<BoardFocus>();
    let node = NodeRef::<html::Button>::new();
    on_cleanup(move || {
        if let Some(button) = node.try_get_untracked().flatten() {
            focus.rescue_from(&button);
        }
    });
    let on_pointer_down = move |event: PointerEvent| {
        let Some(button) = node.get_untracked().filter(|_| event.button() == 0) else { return };
        let target = match press {
            Press::Tap => Target::Button(command),
            Press::Sloppy => Target::Key(command, input::bounds(&button)),
            Press::Click => Target::Elsewhere,
        };
        store.dispatch(Msg::Pointer(PointerMsg::Down(input::contact(&event), target)));
    };
    let is_switch = matches!(
        command,
        Command::ToggleAutoplay | Command::ToggleCoach | Command::SetPace(_) | Command::Prefer(_)
    );
    let is_opener = matches!(command, Command::TogglePanel(_) | Command::ToggleEarlierRuns);
    let on = (is_switch || is_opener).then(|| scoped_memo(move |_| store.with(|state| state.is_on(command))));
    let aria =
        |applies: bool| move || on.filter(|_| applies).map(|on| if on.get() { "true" } else { "false" });

    // Erasing the type keeps a copy of it out of every parent, and so out of the download.
    view! {
        <button
            node_ref=node
            type="button"
            class=class
            aria-pressed=aria(is_switch)
            aria-expanded=aria(is_opener)
            data-control=label
            on:pointerdown=on_pointer_down
            // The board keeps the keys.
            on:mousedown=|event| event.prevent_default()
            on:click=move |_| store.send(command)
        >
            {icon.map(Icon::view)}
            <span>{label}</span>
            {children.map(|children| children())}
        </button>
    }
    .into_any()
}
