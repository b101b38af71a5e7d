//! Checks the odds of each move.

use coach::board::losing_percent;
use coach::judge::advise;
use coach::odds::{percent, raw_odds};
use coach::steady::{Forecast, goal};
use engine::Direction;

use crate::support::{after, board, coach, game, odds_error};

#[test]
fn the_goal_is_the_next_big_tile() {
    for (code, tile) in [
        ("0000000000000000", 512),
        ("8710000000000000", 512),
        ("9100000000000000", 2048),
        ("b100000000000000", 4096),
        ("dcb0000000000000", 16384),
        ("e100000000000000", 8192),
        ("edb0000000000000", 4096),
        ("edd0000000000000", 16384),
        ("edcba00000000000", 32768),
        ("f100000000000000", 8192),
        ("fe10000000000000", 4096),
        ("fdcba00000000000", 16384),
        ("g100000000000000", 8192),
        ("gfedcba000000000", 131_072),
        ("hgfedcba00000000", 512),
    ] {
        assert_eq!(goal(board(code)).value(), tile, "{code}");
    }
}

#[test]
fn only_a_certainty_is_0_or_100_percent() {
    assert_eq!([0.0, 0.001, 0.5, 0.999, 1.0].map(percent), [0, 1, 50, 99, 100]);
    let coach = coach();
    let winning = raw_odds(&coach, board("aa00000000000000"));
    assert_eq!([Direction::Up, Direction::Left].map(|direction| winning.of(direction)), [None, Some(1.0)]);
    assert_eq!(raw_odds(&coach, board("9a8b456756891340")).of(Direction::Down), Some(0.0));
}

#[test]
fn only_a_move_that_makes_the_goal_beats_the_chance_to_outlast_the_next_tile() {
    let coach = coach();
    for code in ["hgfeabcd98762245", "hgfeabcd98765422", "gfed9abc87654221", "edcb9a8756433421"] {
        let before = board(code);
        for (direction, chance) in raw_odds(&coach, before).ranked() {
            let makes_it = before.slide(direction).unwrap().merges().any(|(_, made)| made == goal(before));
            assert!(makes_it || percent(chance) + losing_percent(after(before, direction)) <= 100, "{code}");
        }
    }
}

#[test]
fn it_tells_moves_apart_for_a_beginner_and_for_an_expert() {
    let coach = coach();
    for code in ["0000102143127654", "000012104532c987"] {
        let odds = raw_odds(&coach, board(code));
        assert!(odds.top() < 0.97 && odds.top() - odds.of(Direction::Up).unwrap() > 0.05, "{code}: {odds:?}");
    }
}

#[test]
fn it_agrees_with_the_steady_players_games() {
    let mut coach = coach();
    let moves: Vec<_> = (0..4).flat_map(|seed| game(&mut coach, seed, 12, 1500).0).step_by(50).collect();
    let error = odds_error(&coach, &moves);
    assert!(error < 0.06, "{error} over {}", moves.len());
}

#[test]
fn the_advised_move_never_looks_clearly_worse() {
    let mut coach = coach();
    for (before, _) in game(&mut coach, 8, 10, 3000).0.into_iter().step_by(3) {
        let advice = advise(&mut coach, before).unwrap();
        assert!(advice.odds.top() - advice.odds.of(advice.direction).unwrap() < 0.041, "{before}");
    }
}

#[test]
fn an_odds_file_of_another_length_is_refused() {
    assert!(Forecast::read(vec![0; 254_062]).is_ok());
    assert!(Forecast::read(vec![0; 254_063]).is_err());
}
