use engine::Direction::{self, Down, Left, Right};

use super::page::Page;
use crate::model::game::{Bounds, Command, Contact, Device, Msg, Panel, PointerMsg, Target};
use crate::model::keys::{Key, KeyPress};

const MIDDLE: &str = "#position=0000010000000000&seed=1";
const BOUNDS: Bounds = Bounds { left: 100, top: 100, right: 172, bottom: 172 };

/// Finger 1 is the first on the glass.
fn finger(id: i32, x: i32, y: i32) -> Contact {
    Contact { id, device: Device::Touch, primary: id == 1, x, y, size: 20, window_width: 800, time: 0.0 }
}

fn down(contact: Contact, target: Target<Command>) -> Msg {
    Msg::Pointer(PointerMsg::Down(contact, target))
}

fn up(contact: Contact) -> Msg {
    Msg::Pointer(PointerMsg::Up(contact))
}

fn arrow(direction: Direction) -> Target<Command> {
    Target::Key(Command::Move(direction), BOUNDS)
}

fn press(key: Key) -> KeyPress {
    KeyPress { key, held: false, on_board: true, on_button: false }
}

fn played(msgs: impl IntoIterator<Item = Msg>) -> Vec<Direction> {
    let mut page = Page::open(MIDDLE);
    msgs.into_iter().for_each(|msg| _ = page.send(msg));
    page.run().game.played().to_vec()
}

#[test]
fn a_drag_moves_along_its_longer_axis_unless_it_is_tiny() {
    let swipe = |(x, y)| played([down(finger(1, 100, 100), Target::Board), up(finger(1, x, y))]).pop();
    assert_eq!([(130, 40), (70, 160), (40, 130), (160, 70)].map(swipe), Direction::ALL.map(Some));
    assert_eq!([(100, 100), (117, 83), (118, 100)].map(swipe), [None, None, Some(Right)]);
}

#[test]
fn a_swipe_belongs_to_the_finger_that_began_it() {
    let (first, second) = (down(finger(1, 0, 0), Target::Board), down(finger(2, 0, 0), Target::Board));
    assert_eq!(played([first, second, up(finger(2, 0, 90)), up(finger(1, 90, 0))]), [Right]);
}

#[test]
fn a_palm_begins_nothing_and_blocks_nothing() {
    let palm = |x| Contact { size: 110, ..finger(1, x, 0) };
    let spreading = [down(finger(1, 0, 0), Target::Board), Msg::Pointer(PointerMsg::Moved(palm(5)))];
    for landing in [vec![down(palm(0), Target::Board)], spreading.into()] {
        let rest = [down(finger(2, 0, 0), Target::Board), up(finger(2, 0, 90)), up(finger(1, 60, 0))];
        assert_eq!(played(landing.into_iter().chain(rest)), [Down]);
    }
}

#[test]
fn anything_else_that_happens_cancels_a_swipe() {
    for interruption in [
        Msg::Key(press(Key::Escape)),
        Msg::Command(Command::Undo),
        Msg::BoardFocused(false),
        Msg::Pointer(PointerMsg::Rotated),
        Msg::Pointer(PointerMsg::Cancelled(finger(1, 0, 0))),
    ] {
        assert_eq!(played([down(finger(1, 0, 0), Target::Board), interruption, up(finger(1, 90, 0))]), []);
    }
    let turned = Contact { window_width: 1200, ..finger(1, 90, 0) };
    assert_eq!(played([down(finger(1, 0, 0), Target::Board), up(turned)]), []);
}

#[test]
fn a_finger_whose_release_was_never_heard_blocks_nothing() {
    let next = |x| Contact { primary: true, ..finger(7, x, 0) };
    assert_eq!(
        played([down(finger(1, 0, 0), Target::Board), down(next(0), Target::Board), up(next(90))]),
        [Right]
    );
}

#[test]
fn a_key_counts_if_the_press_ends_near_it_and_a_button_only_if_tapped() {
    let count = |target, x| played([down(finger(1, 110, 130), target), up(finger(1, x, 130))]).len();
    assert_eq!([110, 165, 195, 240].map(|x| count(arrow(Left), x)), [1, 1, 1, 0]);
    assert_eq!([110, 120, 165].map(|x| count(Target::Button(Command::Move(Left)), x)), [1, 1, 0]);
}

#[test]
fn overlapping_presses_each_count_once() {
    let (one, other) = (finger(1, 130, 130), finger(2, 130, 130));
    assert_eq!(
        played([down(one, arrow(Left)), down(other, arrow(Down)), up(one), up(other), up(other)]),
        [Left, Down]
    );
}

#[test]
fn a_double_tap_presses_nothing_that_takes_the_buttons_place() {
    let button = Target::Button(Command::Move(Left));
    let second = |target, time| {
        let (first, second) = (finger(1, 130, 130), Contact { time, ..finger(1, 134, 128) });
        played([down(first, Target::Button(Command::Redo)), up(first), down(second, target), up(second)])
            .len()
    };
    assert_eq!([second(button, 200.0), second(arrow(Left), 200.0), second(button, 600.0)], [0, 0, 1]);
}

#[test]
fn only_the_click_that_follows_a_release_is_its_echo() {
    let mut page = Page::open(MIDDLE);
    page.send(down(finger(1, 130, 130), arrow(Left)));
    page.send(up(finger(1, 130, 130)));
    assert_eq!([5.0, 900.0].map(|time| page.state.pointers.is_echo(time)), [true, false]);
    page.send(down(finger(1, 0, 0), Target::Elsewhere));
    page.send(up(finger(1, 0, 0)));
    assert!(!page.state.pointers.is_echo(5.0));
}

#[test]
fn keys_play_only_on_the_board_but_escape_closes_a_panel_from_anywhere() {
    let mut page = Page::open(MIDDLE);
    page.press(Command::TogglePanel(Panel::More));
    for key in [Key::Move(Left), Key::Escape] {
        let elsewhere = KeyPress { on_board: false, ..press(key) };
        assert!(!page.state.takes(elsewhere));
        page.send(Msg::Key(elsewhere));
    }
    assert_eq!((page.moves(), page.state.panel), (0, None));
}

#[test]
fn a_held_key_never_dismisses_a_dialog() {
    let mut page = Page::open("#position=aa00000000000000");
    for command in [Command::Move(Left), Command::Continue, Command::Undo] {
        page.press(command);
    }
    for key in [Key::Undo, Key::Redo, Key::Restart, Key::Enter, Key::Space] {
        let held = KeyPress { held: true, on_button: true, ..press(key) };
        assert!(page.state.takes(held));
        page.send(Msg::Key(held));
        assert_eq!(page.state.snapshot().status, engine::Status::Paused);
    }
}
