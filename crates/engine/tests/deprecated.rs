//! Checks that the deprecated items still work.

#![allow(deprecated, reason = "these tests are about the deprecated items")]

use engine::Direction;

#[test]
fn a_direction_is_found_by_its_name() {
    assert_eq!(["up", "down", "left", "right"].map(Direction::named), Direction::ALL.map(Some));
    assert_eq!(Direction::named("Up"), None);
}
