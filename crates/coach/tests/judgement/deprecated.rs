//! Checks that the deprecated items still work.

#![allow(deprecated, reason = "these tests are about the deprecated items")]

use coach::{Advice, Hint, Review};

use crate::support::{board, coach};

#[test]
fn a_hint_is_the_advice_in_english() {
    let (mut coach, risky) = (coach(), board("9a8b456756891340"));
    let (hint, advice) = (coach.hint(risky).unwrap(), coach.advise(risky).unwrap());
    assert_eq!(hint.to_string(), advice.to_string());
    let reason = "It is the only move that keeps 2048 in its corner.".into();
    assert_eq!(hint, Hint { direction: advice.direction, reason, dangers: advice.dangers });
    assert_eq!(coach.hint(board("1212212112122121")), None);
    assert_eq!([Hint::EFFORT, Review::EFFORT], [Advice::EFFORT; 2]);
}
