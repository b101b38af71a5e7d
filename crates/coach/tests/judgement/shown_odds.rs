//! The numbers that a player sees agree with the words.

use coach::board::losing_percent;
use coach::judge::{Grade, advise, analyse};
use coach::odds::Aim;
use coach::steady::goal;
use engine::{Board, Direction};

use crate::support::{after, board, coach, game, unaided_coach};

#[test]
fn the_best_move_shows_the_highest_number_and_a_larger_loss_never_has_a_milder_grade() {
    let mut coach = coach();
    let moves: Vec<(Board, Direction)> = (0..4).flat_map(|seed| game(&mut coach, seed, 3, 900).0).collect();
    let mut graded = Vec::new();
    for (before, played) in moves.into_iter().rev().step_by(4) {
        let analysis = analyse(&mut coach, before, Some(played));
        let shown_odds = analysis.advice.unwrap().shown;
        for direction in before.open_directions() {
            let shown = shown_odds.of(direction).unwrap();
            assert!(Some(shown) <= shown_odds.of(shown_odds.best), "{before}");
            assert!(shown == 100 || shown + losing_percent(after(before, direction)) <= 100, "{before}");
        }
        graded.push((shown_odds.loss_of(played).unwrap(), analysis.verdict.unwrap().grade.max(Grade::Good)));
    }
    graded.sort();
    assert!(graded.is_sorted_by_key(|&(_, grade)| grade));
    assert_eq!(graded.last().unwrap().1, Grade::Blunder);
}

#[test]
fn only_a_move_that_makes_the_goal_shows_100_percent() {
    let shown_odds = advise(&mut coach(), board("010021006543aa87")).unwrap().shown;
    assert_eq!(Direction::ALL.map(|way| shown_odds.of(way) == Some(100)), [false, false, true, true]);
}

#[test]
fn an_open_board_has_a_goal_within_reach_however_large_its_tiles() {
    for code in ["e1", "f1", "fd1", "fe1", "fed1", "g1", "gf1", "h1", "hg1", "hgf1"] {
        let open = board(&format!("{code:0<15}1"));
        let shown_odds = advise(&mut coach(), open).unwrap().shown;
        assert_eq!(shown_odds.aim, Aim::Make(goal(open)), "{code}");
        assert!(shown_odds.of(shown_odds.best) >= Some(20), "{code}: {shown_odds:?}");
    }
}

#[test]
fn where_the_goal_is_out_of_reach_the_numbers_are_of_lasting() {
    let shown_odds = advise(&mut coach(), board("1e2d3a495b670c81")).unwrap().shown;
    assert_eq!(shown_odds.aim, Aim::Last);
}

#[test]
fn without_the_table_six_large_tiles_show_the_chance_of_lasting() {
    let (five, six) = (board("dcba129003100000"), board("edcb129a03100000"));
    let aims = |coach: &mut _| [five, six].map(|board| advise(coach, board).unwrap().shown.aim);
    assert_eq!(aims(&mut unaided_coach()), [Aim::Make(goal(five)), Aim::Last]);
    assert_eq!(aims(&mut coach()), [Aim::Make(goal(five)), Aim::Make(goal(six))]);
}
