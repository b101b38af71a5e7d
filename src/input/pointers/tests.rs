use engine::Direction::{self, Down, Right};

use super::Gesture::{self, Press, Swipe};
use super::{Bounds, Contact, Device, Pointers, Target};

pub type Button = &'static str;

pub const BOUNDS: Bounds = Bounds { left: 100, top: 100, right: 172, bottom: 172 };

/// Finger 1 is the first on the glass.
pub fn finger(id: i32, x: i32, y: i32) -> Contact {
    Contact { id, device: Device::Touch, primary: id == 1, x, y, size: 20, window_width: 800, time: 0.0 }
}

fn holding(contact: Contact, target: Target<Button>) -> Pointers<Button> {
    let mut pointers = Pointers::default();
    pointers.down(contact, target);
    pointers
}

fn swiping() -> Pointers<Button> {
    holding(finger(1, 0, 0), Target::Board)
}

/// Lifts a lone finger, and returns its gesture and whether the browser's click may act.
fn lift(mut pointers: Pointers<Button>, end: Contact) -> (Option<Gesture<Button>>, bool) {
    (pointers.up(end), !pointers.is_echo(end.time))
}

#[test]
fn a_drag_moves_along_its_longer_axis_unless_it_is_tiny() {
    let drag = |(x, y)| swiping().up(finger(1, x, y));
    assert_eq!(
        [(30, -60), (-30, 60), (-60, 30), (60, -30)].map(drag),
        Direction::ALL.map(|way| Some(Swipe(way)))
    );
    assert_eq!([(0, 0), (17, -17), (18, 0)].map(drag), [None, None, Some(Swipe(Right))]);
}

#[test]
fn a_swipe_belongs_to_the_finger_that_began_it() {
    let mut pointers = swiping();
    pointers.down(finger(2, 0, 0), Target::Board);
    assert_eq!([finger(2, 0, 90), finger(1, 90, 0)].map(|end| pointers.up(end)), [None, Some(Swipe(Right))]);
}

#[test]
fn a_palm_begins_nothing_and_blocks_nothing() {
    let palm = Contact { size: 230, ..finger(1, 0, 0) };
    let mut spread = swiping();
    spread.moved(palm);
    for mut pointers in [holding(palm, Target::Board), spread] {
        pointers.down(finger(2, 0, 0), Target::Board);
        assert_eq!(
            [finger(2, 0, 90), finger(1, 60, 0)].map(|end| pointers.up(end)),
            [Some(Swipe(Down)), None]
        );
    }
}

#[test]
fn a_cancelled_or_turned_swipe_makes_no_move() {
    let interruptions: [fn(&mut Pointers<Button>); 3] =
        [|pointers| assert!(pointers.cancel_swipe()), Pointers::cancel_all, |pointers| pointers.cancel(1)];
    for interrupt in interruptions {
        let mut pointers = swiping();
        interrupt(&mut pointers);
        assert!(!pointers.cancel_swipe());
        assert_eq!(pointers.up(finger(1, 90, 0)), None);
    }
    assert_eq!(swiping().up(Contact { window_width: 1200, ..finger(1, 90, 0) }), None);
}

#[test]
fn a_finger_whose_release_was_never_heard_blocks_nothing() {
    let next = |x| Contact { primary: true, ..finger(7, x, 0) };
    let mut pointers = swiping();
    pointers.down(next(0), Target::Board);
    assert_eq!(pointers.up(next(90)), Some(Swipe(Right)));
}

#[test]
fn a_pad_button_counts_once_if_the_press_ends_near_it() {
    let press = |x| lift(holding(finger(1, 110, 130), Target::Pad("left", BOUNDS)), finger(1, x, 130));
    let counted = || (Some(Press("left")), false);
    assert_eq!([110, 165, 195, 240].map(press), [counted(), counted(), counted(), (None, false)]);
}

#[test]
fn a_tap_on_a_button_is_left_to_its_click_and_a_drag_presses_nothing() {
    let press = |x| lift(holding(finger(1, 110, 130), Target::Button("more")), finger(1, x, 130));
    assert_eq!([110, 120, 165].map(press), [(None, true), (None, true), (None, false)]);
}

#[test]
fn a_tap_on_a_button_counts_once_beside_another_contact() {
    let mut pointers = holding(finger(1, 0, 0), Target::Elsewhere);
    pointers.down(finger(2, 130, 130), Target::Button("more"));
    assert_eq!(lift(pointers, finger(2, 130, 130)), (Some(Press("more")), false));
}

#[test]
fn overlapping_presses_each_count_once() {
    let (one, other) = (finger(1, 130, 130), finger(2, 130, 130));
    let mut pointers = holding(one, Target::Pad("left", BOUNDS));
    pointers.down(other, Target::Pad("down", BOUNDS));
    assert_eq!(
        [one, other, other].map(|end| pointers.up(end)),
        [Some(Press("left")), Some(Press("down")), None]
    );
}

#[test]
fn a_double_tap_presses_nothing_that_takes_the_buttons_place() {
    let acts = |(target, time)| {
        let (first, second) = (finger(1, 130, 130), Contact { time, ..finger(1, 134, 128) });
        let mut pointers = holding(first, Target::Button("next"));
        pointers.up(first);
        pointers.down(second, target);
        lift(pointers, second) != (None, false)
    };
    let taps = [
        (Target::Button("skip"), 200.0),
        (Target::Pad("left", BOUNDS), 200.0),
        (Target::Button("skip"), 600.0),
        (Target::Button("next"), 200.0),
    ];
    assert_eq!(taps.map(acts), [false, false, true, true]);
}

#[test]
fn two_taps_with_a_key_between_them_are_no_double_tap() {
    let tap = finger(1, 130, 130);
    let mut pointers = holding(tap, Target::Button("next"));
    pointers.up(tap);
    pointers.acted();
    pointers.down(tap, Target::Button("skip"));
    assert_eq!(lift(pointers, tap), (None, true));
}

#[test]
fn a_run_of_quick_taps_on_the_pad_presses_nothing_in_the_dialog_that_opens() {
    let tap = |pointers: &mut Pointers<Button>, x, time, target| {
        pointers.down(Contact { time, ..finger(1, x, 130) }, target);
        pointers.up(Contact { time, ..finger(1, x, 130) }).is_some() || !pointers.is_echo(time)
    };
    let mut pointers = Pointers::default();
    assert!(tap(&mut pointers, 130, 0.0, Target::Pad("left", BOUNDS)));
    let later = [(220, 300.0), (130, 600.0), (220, 900.0), (220, 1400.0)];
    let acts = later.map(|(x, time)| tap(&mut pointers, x, time, Target::DialogButton("new game")));
    assert_eq!(acts, [false, false, false, true]);

    for empty in [Target::Elsewhere, Target::Board] {
        let mut pointers = Pointers::default();
        tap(&mut pointers, 130, 0.0, Target::Pad("left", BOUNDS));
        tap(&mut pointers, 220, 250.0, empty);
        assert!(!tap(&mut pointers, 300, 500.0, Target::DialogButton("continue")));
    }
}

#[test]
fn a_finger_on_empty_space_clicks_nothing_that_a_key_has_since_put_there() {
    let mut pointers = holding(finger(1, 130, 130), Target::Elsewhere);
    pointers.acted();
    assert_eq!(lift(pointers, finger(1, 130, 130)), (None, false));
}

#[test]
fn a_finger_may_rest_and_then_act_but_not_for_two_seconds() {
    for (target, x) in
        [(Target::Board, 220), (Target::Pad("undo", BOUNDS), 130), (Target::Button("more"), 130)]
    {
        let acts = |time| {
            lift(holding(finger(1, 130, 130), target.clone()), Contact { time, ..finger(1, x, 130) })
                != (None, false)
        };
        assert_eq!([1900.0, 2000.0].map(acts), [true, false], "{target:?}");
    }
}

#[test]
fn a_pinch_makes_no_move() {
    for (first, second) in [((60, 100), (240, 100)), ((130, 130), (170, 70))] {
        let mut pointers = holding(finger(1, 100, 100), Target::Board);
        pointers.down(finger(2, 200, 100), Target::Board);
        let ends = [finger(1, first.0, first.1), finger(2, second.0, second.1)];
        ends.iter().for_each(|&end| pointers.moved(end));
        assert_eq!(ends.map(|end| pointers.up(end)), [None, None]);
    }
}

#[test]
fn a_drag_from_a_button_by_the_board_is_a_swipe() {
    let press = |x| lift(holding(finger(1, 110, 130), Target::ButtonByBoard("offer")), finger(1, x, 130));
    assert_eq!([110, 165].map(press), [(None, true), (Some(Swipe(Right)), false)]);
}

#[test]
fn a_double_click_skips_once() {
    let mut pointers = Pointers::default();
    let clicks = [0.0, 200.0, 900.0].map(|time| {
        pointers.down(Contact { time, ..finger(1, 130, 130) }, Target::SkipButton("skip"));
        pointers.up(Contact { time, ..finger(1, 130, 130) });
        !pointers.is_echo(time)
    });
    assert_eq!(clicks, [true, false, true]);
}

#[test]
fn a_resting_thumb_that_rolls_off_does_not_take_the_swipe_in_progress() {
    let at = |time, contact| Contact { time, ..contact };
    let mut pointers = swiping();
    pointers.down(at(600.0, finger(2, 0, 0)), Target::Board);
    let ends = [at(650.0, finger(1, 25, 0)), at(700.0, finger(2, 0, 90))];
    assert_eq!(ends.map(|end| pointers.up(end)), [None, Some(Swipe(Down))]);
}

#[test]
fn a_slow_swipe_is_not_resting() {
    let mut pointers = swiping();
    for step in 1..5 {
        pointers.moved(Contact { time: f64::from(step) * 300.0, ..finger(1, 20 * step, 0) });
    }
    pointers.down(Contact { time: 1300.0, ..finger(2, 0, 0) }, Target::Board);
    assert_eq!(pointers.up(Contact { time: 1400.0, ..finger(2, 0, 90) }), None);
}

#[test]
fn only_the_click_that_follows_a_release_is_its_echo() {
    let mut pointers = holding(finger(1, 130, 130), Target::Pad("left", BOUNDS));
    pointers.up(finger(1, 130, 130));
    assert_eq!([5.0, 900.0].map(|time| pointers.is_echo(time)), [true, false]);
    pointers.down(finger(1, 0, 0), Target::Elsewhere);
    assert_eq!(lift(pointers, finger(1, 0, 0)), (None, true));
}
