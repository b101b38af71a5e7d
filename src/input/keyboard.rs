//! Acts on the keys pressed while the board or its dialog has focus.

use engine::{Action, Status};
use web_sys::KeyboardEvent;

use super::keys::{self, Command};
use super::pointer;
use crate::announce;
use crate::coach::Assistant;
use crate::store::Store;

pub fn belongs_to_browser(event: &KeyboardEvent) -> bool {
    event.ctrl_key() || event.alt_key() || event.meta_key() || event.is_composing()
}

pub fn press(event: &KeyboardEvent, store: Store, assistant: Assistant) {
    if belongs_to_browser(event) {
        return;
    }
    let scene = store.peek().scene();
    let held_on_dialog = event.repeat() && scene.status != Status::Playing;
    let key = event.key();
    let Some(command) = keys::command(&key, &event.code()) else {
        if held_on_dialog && matches!(&*key, "Enter" | " ") {
            event.prevent_default();
        }
        return;
    };
    event.prevent_default();
    match command {
        _ if held_on_dialog => {}
        Command::Move(direction) => store.play(Action::Move(direction)),
        Command::Undo => store.play(Action::Undo),
        _ if event.repeat() => {}
        Command::Restart => store.play(Action::Restart),
        Command::CancelSwipe => pointer::cancel(),
        Command::Hint => assistant.hint(),
        Command::Read(reading) => store.notices.say(announce::reading(reading, &scene)),
    }
}
