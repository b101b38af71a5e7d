//! Random hands on the glass.

use engine::Direction;
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use super::tests::{BOUNDS, Button, finger};
use super::{Contact, Device, Gesture, Pointers, Target};

fn target() -> impl Strategy<Value = Target<Button>> {
    let pad = Target::Pad("undo", BOUNDS);
    let buttons = [Target::Button("new game"), Target::DialogButton("continue")];
    prop::sample::select([[Target::Board, pad].as_slice(), &buttons, &[Target::Elsewhere]].concat())
}

/// Any size short of a palm, on any device.
fn contact(id: i32) -> impl Strategy<Value = Contact> {
    let devices = prop::sample::select(vec![Device::Touch, Device::Pen, Device::Mouse]);
    (devices, prop_oneof![Just(0), 1..180]).prop_map(move |(device, size)| Contact {
        device,
        size,
        primary: false,
        ..finger(id, 130, 130)
    })
}

/// A swipe in that direction, or else a sliding press on the pad or a tap on a button.
fn action() -> impl Strategy<Value = (Contact, Target<Button>, (i32, i32), Gesture<Button>)> {
    let swipe = (0..4_usize, 18..300_i32).prop_map(|(way, far)| {
        let by = [(0, -far), (0, far), (-far, 0), (far, 0)][way];
        (Target::Board, by, Gesture::Swipe(Direction::ALL[way]))
    });
    let slide = (-50..50, -50..50).prop_map(|by| (Target::Pad("left", BOUNDS), by, Gesture::Press("left")));
    let tap = (-9..9, -9..9).prop_map(|by| (Target::Button("more"), by, Gesture::Press("more")));
    (contact(9), prop_oneof![swipe, slide, tap])
        .prop_map(|(contact, (on, by, result))| (contact, on, by, result))
}

fn shifted(contact: Contact, (across, down): (i32, i32), time: f64) -> Contact {
    Contact { x: contact.x + across, y: contact.y + down, time, ..contact }
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(2048), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn resting_contacts_and_palms_block_nothing_and_then_do_nothing(
        resting in prop::collection::vec((target(), 0..500, (-60..60, -60..60)), 1..4),
        actions in prop::collection::vec(action(), 1..6),
    ) {
        let mut pointers = Pointers::default();
        let rester = |id: usize, size| Contact { size, ..finger(id as i32 + 1, 130, 130) };
        for (id, (target, size, _)) in resting.iter().enumerate() {
            pointers.down(rester(id, *size), target.clone());
        }
        let mut time = 0.0;
        for (contact, target, by, result) in actions {
            time += 600.0;
            pointers.down(Contact { time, ..contact }, target);
            for (id, (_, size, drift)) in resting.iter().enumerate() {
                pointers.moved(shifted(rester(id, *size), *drift, time + 20.0));
            }
            prop_assert_eq!(pointers.up(shifted(contact, by, time + 80.0)), Some(result));
            prop_assert!(pointers.is_echo(time + 81.0));
        }
        for (id, (_, size, drift)) in resting.iter().enumerate() {
            prop_assert_eq!(pointers.up(shifted(rester(id, *size), *drift, time + 100.0)), None);
            prop_assert!(pointers.is_echo(time + 101.0));
        }
    }

    #[test]
    fn whatever_happens_a_contact_acts_at_most_once_and_only_on_what_it_landed_on(
        events in prop::collection::vec((0..6, 1..4, target(), (-80..80, -80..80), 0..260, 0.0..400.0), 0..60),
        (contact, target, by, result) in action(),
    ) {
        let mut pointers = Pointers::default();
        let mut landed = std::collections::BTreeMap::new();
        let mut time = 0.0;
        for (kind, id, target, at, size, wait) in events {
            time += wait;
            let now = shifted(Contact { size, ..finger(id, 130, 130) }, at, time);
            match kind {
                0 | 1 => {
                    pointers.down(now, target.clone());
                    landed.insert(id, (now, target));
                }
                2 => pointers.moved(now),
                3 => pointers.acted(),
                _ => {
                    let (gesture, start) = (pointers.up(now), landed.remove(&id));
                    let Some(gesture) = gesture else { continue };
                    let (start, target) = start.unwrap();
                    prop_assert!(start.size < 200 && size < 200 && pointers.is_echo(time));
                    match (gesture, target) {
                        (Gesture::Swipe(way), Target::Board) => prop_assert_eq!(Some(way), start.drag(now)),
                        (Gesture::Press(pressed), Target::Pad(button, _)) => prop_assert_eq!(pressed, button),
                        (Gesture::Press(pressed), target) => {
                            prop_assert_eq!((Some(&pressed), None), (target.button(), start.drag(now)));
                        }
                        (_, target) => prop_assert!(false, "a swipe began on {target:?}"),
                    }
                }
            }
        }
        // Nothing that is left on the glass can lock the player out.
        pointers.down(Contact { time: time + 600.0, ..contact }, target);
        let gesture = pointers.up(shifted(contact, by, time + 700.0));
        prop_assert!(gesture == Some(result) || (by.0.abs().max(by.1.abs()) < 18 && !pointers.is_echo(time + 701.0)));
    }
}
