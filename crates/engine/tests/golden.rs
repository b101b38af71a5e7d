//! A whole game from seed 42, through 2048 to game over. The browser tests play the same file.
//! If this fails, every seed and link that players keep has changed its meaning.

mod common;

use engine::{Action, Direction, Outcome, Status};

#[test]
fn seed_42_is_the_same_game_in_every_release() {
    let mut game = common::seeded(42);
    // Each line is actions (U, D, L, R, or C to continue), then the board, score and moves.
    for line in include_str!("data/golden-game.txt").lines() {
        let (actions, expected) = line.split_once(' ').unwrap();
        for letter in actions.chars().filter(|&letter| letter != '-') {
            let action =
                "UDLR".find(letter).map_or(Action::Continue, |index| Action::Move(Direction::ALL[index]));
            assert!(matches!(game.apply(action), Outcome::Moved(_) | Outcome::Continued));
        }
        assert_eq!(
            format!("{} {} {}", game.board().code(), game.tally().score, game.tally().moves),
            expected
        );
    }
    assert!(game.continued());
    assert_eq!(game.status(), Status::Over);
}
