//! The numbers that a player sees agree with the words.

use coach::{Aim, Grade, goal, losing_percent};
use engine::{Board, Direction};

use crate::support::{after, board, coach, game};

#[test]
fn the_best_move_shows_the_highest_number_and_a_larger_loss_never_has_a_milder_grade() {
    let mut coach = coach();
    let moves: Vec<(Board, Direction)> = (0..4).flat_map(|seed| game(&mut coach, seed, 3, 900).0).collect();
    let mut graded = Vec::new();
    for (before, played) in moves.into_iter().rev().step_by(4) {
        let analysis = coach.analyse(before, Some(played));
        let chances = analysis.advice.unwrap().chances;
        for direction in before.open_directions() {
            let shown = chances.of(direction).unwrap();
            assert!(Some(shown) <= chances.of(chances.best), "{before}");
            assert!(shown == 100 || shown + losing_percent(after(before, direction)) <= 100, "{before}");
        }
        graded.push((chances.loss_of(played).unwrap(), analysis.verdict.unwrap().grade.max(Grade::Good)));
    }
    graded.sort();
    assert!(graded.is_sorted_by_key(|&(_, grade)| grade));
    assert_eq!(graded.last().unwrap().1, Grade::Blunder);
}

#[test]
fn only_a_move_that_makes_the_goal_shows_100_percent() {
    let chances = coach().advise(board("010021006543aa87")).unwrap().chances;
    assert_eq!(Direction::ALL.map(|way| chances.of(way) == Some(100)), [false, false, true, true]);
}

#[test]
fn an_open_board_has_a_goal_within_reach_however_large_its_tiles() {
    for code in ["e1", "f1", "fd1", "fe1", "fed1", "g1", "gf1", "h1", "hg1", "hgf1"] {
        let open = board(&format!("{code:0<15}1"));
        let chances = coach().advise(open).unwrap().chances;
        assert_eq!(chances.aim, Aim::Make(goal(open)), "{code}");
        assert!(chances.of(chances.best) >= Some(20), "{code}: {chances:?}");
    }
}

#[test]
fn where_the_goal_is_out_of_reach_the_numbers_are_of_lasting() {
    let chances = coach().advise(board("1e2d3a495b670c81")).unwrap().chances;
    assert_eq!(chances.aim, Aim::Last);
}
