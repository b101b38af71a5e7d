//! What a hint says.

use coach::{Departure, Grounds};

use crate::support::{board, coach};

#[test]
fn a_hint_names_the_move_a_reason_and_the_dangers() {
    let mut coach = coach();
    let mut hint = |code| coach.advise(board(code)).map(|advice| advice.to_string());
    assert_eq!(hint("1234234134120000").unwrap(), "Move down. It is the only move.");
    assert_eq!(hint("1212212112122121"), None);
    assert_eq!(
        hint("9a8b456756891340").unwrap(),
        "Move right. It is the only move that keeps 2048 in its corner. Moving down has a 100% chance of ending the game. Moving right has a 10% chance of ending the game."
    );
}

#[test]
fn it_says_when_moves_are_about_equal() {
    let advice = coach().advise(board("0000010000100000")).unwrap();
    assert_eq!((&advice.grounds, advice.equals.len()), (&Grounds::CloseCall, 3));
    assert!(advice.to_string().ends_with("are about as good."));
}

#[test]
fn it_says_when_and_why_it_leaves_the_corner() {
    let mut coach = coach();
    let forced = coach.advise(board("9876432121430000")).unwrap();
    assert!(matches!(forced.departure, Some(Departure { forced: true, .. })));
    assert_eq!(forced.to_string(), "Move down. It is the only move. No open move keeps 512 in its corner.");

    let chosen = coach.advise(board("b4113a9315812130")).unwrap();
    assert!(matches!(chosen.departure, Some(Departure { forced: false, .. })));
    assert_eq!(
        chosen.to_string(),
        "Move right. It cannot lose on the next tile, unlike down. That is worth taking 2048 out of its corner. Moving down has a 10% chance of ending the game."
    );
}
