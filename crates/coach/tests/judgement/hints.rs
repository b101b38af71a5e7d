//! What a hint says.

use coach::judge::{Grade, advise, analyse};
use coach::words::Words;
use engine::{Board, Direction};

use crate::support::{board, coach, game};

#[test]
fn a_hint_names_the_move_a_reason_and_what_else_matters() {
    let mut coach = coach();
    for (code, words) in [
        ("1234234134120000", "Move down, as no other move is possible."),
        (
            "9a8b456756891340",
            "Move right to keep your 2048 in its corner. Moving down ends the game at once.",
        ),
        (
            "3131728416531412",
            "Move down, so that your 64 is next to your 128. Moving up ends the game at once 9 times in 10.",
        ),
        (
            "010021006543aa87",
            "Move left to merge two 1024s into a 2048 in the corner. Moving right makes 2048 too.",
        ),
        (
            "8888888888888888",
            "Move right to merge two 256s into a 512 in the corner. Moving up makes 512 too.",
        ),
        (
            "9876432121430000",
            "Move down, as no other move is possible. No move keeps your 512 in its corner.",
        ),
    ] {
        assert_eq!(Words::english().hint(&advise(&mut coach, board(code)).unwrap()), words);
    }
}

#[test]
fn it_says_when_moves_are_about_equal() {
    let advice = advise(&mut coach(), board("0000010000100000")).unwrap();
    assert_eq!(advice.shown.ranked().len(), 4);
    assert!(Words::english().hint(&advice).ends_with("Any other move is about as good."));
    assert!(advise(&mut coach(), board("1212212112122121")).is_none());
}

#[test]
fn it_knows_when_it_leaves_the_corner() {
    for (code, words) in [
        ("9876432121430000", "No move keeps your 512 in its corner."),
        ("7000317124121221", "Here it is worth taking your 128 out of its corner."),
    ] {
        let hint = Words::english().hint(&advise(&mut coach(), board(code)).unwrap());
        assert!(hint.ends_with(words), "{hint}");
    }
}

#[test]
fn a_hint_is_short_and_a_comment_is_about_the_move_that_was_played() {
    let mut coach = coach();
    let moves: Vec<(Board, Direction)> = (0..3).flat_map(|seed| game(&mut coach, seed, 4, 600).0).collect();
    for (before, played) in moves.into_iter().step_by(5) {
        let analysis = analyse(&mut coach, before, Some(played));
        let (advice, verdict) = (analysis.advice.clone().unwrap(), analysis.verdict.unwrap());
        let (hint, comment) = (Words::english().hint(&advice), Words::english().comment(&analysis));
        assert!(hint.starts_with(&format!("Move {}", advice.direction.name())), "{hint}");
        assert!(hint.matches('.').count() <= 2 && hint.len() < 150, "{hint}");
        assert!(analysis.cells().iter().chain(advice.cells().iter()).all(|cell| before[cell].is_some()));
        let first = comment.split(". ").next().unwrap().to_lowercase();
        let names = |way: Direction| first.contains(&format!("moving {}", way.name()));
        assert!(
            if verdict.grade > Grade::Good { names(played) } else { !comment.is_empty() },
            "{before}: {comment}"
        );
    }
}
