use engine::Direction::Left;

use super::page::Page;
use crate::game::model::Command;
use crate::input::Input;
use crate::input::keys::{Key, KeyPress};
use crate::model::Model;

#[test]
fn keys_play_only_on_the_board() {
    let mut page = Page::open("#position=0000010000000000&seed=1");
    let elsewhere = KeyPress { on_board: false, ..Key::Move(Left).into() };
    assert!(!page.state.takes(elsewhere));
    page.send(Input::Key(elsewhere));
    assert_eq!(page.moves(), 0);
}

#[test]
fn a_held_key_never_dismisses_a_dialog() {
    let mut page = Page::open("#position=aa00000000000000");
    for command in [Command::Move(Left), Command::Continue, Command::Undo] {
        page.press(command);
    }
    for key in [Key::Undo, Key::Redo, Key::Restart, Key::Enter, Key::Space] {
        let held = KeyPress { held: true, on_button: true, ..key.into() };
        assert!(page.state.takes(held));
        page.send(Input::Key(held));
        assert_eq!(page.state.snapshot().status, engine::Status::Paused);
    }
}
