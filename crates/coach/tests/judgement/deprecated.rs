//! Checks that the deprecated items still work.

#![allow(deprecated, reason = "these tests are about the deprecated items")]

use coach::{Advice, Findings, Hint, Review};
use engine::Direction::{Down, Right};

use crate::support::{board, coach, game};

#[test]
fn a_hint_is_the_advice_in_english() {
    let (mut coach, risky) = (coach(), board("9a8b456756891340"));
    let (hint, advice) = (coach.hint(risky).unwrap(), coach.advise(risky).unwrap());
    let reason: String = "It keeps your 2048 in its corner. Swiping down ends the game at once.".into();
    assert_eq!(hint.to_string(), format!("Swipe right. {reason}"));
    assert_eq!(hint, Hint { direction: advice.direction, reason, dangers: advice.dangers });
    assert_eq!(coach.hint(board("1212212112122121")), None);
    assert_eq!([Hint::EFFORT, Review::EFFORT], [Advice::EFFORT; 2]);
}

#[test]
fn a_report_words_a_mistake_and_an_unlucky_tile() {
    let mut coach = coach();
    for (played, last, ending) in [
        (Down, "9a81456b56871349", " 0 \n0 right Swiping down ends the game at once."),
        (
            Right,
            "9a8b456756892134",
            " 0 \n0 luck A 4 landed at row 4, column 1 and ended the game. The risk was only 10%.",
        ),
    ] {
        let mut review = Review::new(vec![(board("9a8b456756891340"), played)], board(last));
        assert_eq!((review.advance(&mut coach), review.percent()), (None, 50));
        let report = review.advance(&mut coach).unwrap();
        assert!(report.to_string().ends_with(ending), "{report}");
        assert_eq!(review.found(), report.moments);
        assert_eq!(review.advance(&mut coach), Some(report));
    }
}

#[test]
fn a_report_shows_a_few_of_the_moments_that_were_found() {
    let mut coach = coach();
    let (moves, last) = game(&mut coach, 2, 6, usize::MAX);
    let mut review = Review::new(moves.clone(), last);
    let report = loop {
        let report = review.advance(&mut coach);
        let mistakes = review.verdicts().iter().filter(|verdict| verdict.is_mistake()).count();
        assert_eq!(review.found().len(), mistakes + review.bad_luck().len());
        if let Some(report) = report {
            break report;
        }
    };
    assert_eq!(report.prospects.len(), moves.len() + 1);
    assert!((1..=7).contains(&report.moments.len()));
    assert!(report.moments.is_sorted_by_key(|moment| moment.at));
    assert!(report.moments.iter().all(|moment| review.found().contains(moment)));
    assert_eq!(Findings::since(&review, 5, moves.len(), Some(&report)), Findings::of(&review, 5));
}
