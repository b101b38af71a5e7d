//! What ended a game, the one thing to change, and the level.

use coach::judge::Grade;
use coach::review::{Cause, Count, Evidence, Focus, Habit, Habits, Trend};
use coach::words::Words;
use engine::Direction::{Down, Left, Right, Up};

use crate::support::{board, coach, finished, game};

#[test]
fn a_fatal_move_is_named_with_its_tile_and_the_safe_move() {
    let review = finished(&mut coach(), vec![(board("679a367415211312"), Up)], board("679a367425211312"));
    let ending = review.summary().ending.unwrap();
    assert_eq!(ending.cause, Cause::FatalMove { risk: 90, better: Down, better_risk: 0 });
    let words = "Your last move, up, took a 90% risk, and a new 2 jammed the board. Moving down was safe.";
    assert_eq!(Words::english().ending(&ending, 0), words);
}

#[test]
fn a_risk_that_another_move_avoids_is_not_called_bad_luck() {
    let review = finished(&mut coach(), vec![(board("8a98367502521121"), Up)], board("8a98367512522121"));
    assert!(matches!(
        review.summary().ending.unwrap().cause,
        Cause::FatalMove { risk: 10, better_risk: 0, .. }
    ));
}

#[test]
fn a_rare_tile_after_a_sound_move_is_bad_luck() {
    let review = finished(&mut coach(), vec![(board("9a8b456756891340"), Right)], board("9a8b456756892134"));
    assert_eq!(review.summary().ending.unwrap().cause, Cause::BadLuck { risk: 10 });
}

#[test]
fn a_board_is_too_full_to_save_only_if_no_move_was_safer() {
    let ending = |code, played| {
        let review = finished(&mut coach(), vec![(board(code), played)], board("2b426a31489c1521"));
        review.summary().ending.unwrap().cause
    };
    assert_eq!(ending("2b4255a3489c1521", Left), Cause::BadLuck { risk: 90 });
    for (code, played, better, better_risk) in [
        ("2b4206a3489c1521", Left, Up, 10),
        ("2b426a31489c1052", Left, Right, 10),
        ("2b426a31489c1442", Left, Right, 10),
        ("2b426a31489c1502", Left, Right, 10),
        ("2b426a31489c1511", Left, Right, 10),
        ("2b416a314891152c", Up, Down, 10),
        ("2b426a314890152c", Up, Right, 10),
        ("2b426a22489c1521", Left, Up, 0),
    ] {
        assert_eq!(ending(code, played), Cause::FatalMove { risk: 90, better, better_risk }, "{code}");
    }
}

#[test]
fn every_lost_game_has_an_ending_and_each_example_is_a_faulted_move() {
    let mut coach = coach();
    let mut turning_points = 0;
    for (seed, careless) in (0..9).zip([1, 2, 3].into_iter().cycle()) {
        let (moves, last) = game(&mut coach, seed, careless, usize::MAX);
        let review = finished(&mut coach, moves.clone(), last);
        let (summary, verdicts) = (review.summary(), review.verdicts());
        let ending = summary.ending.unwrap();
        assert!(!matches!(ending.cause, Cause::BadLuck { .. }) || verdicts[ending.at].grade <= Grade::Good);
        if verdicts.iter().rev().take(4).any(|verdict| verdict.grade == Grade::Blunder) {
            assert!(ending.moves_left < 4 && verdicts[ending.at].grade == Grade::Blunder, "seed {seed}");
        }
        turning_points += usize::from(matches!(ending.cause, Cause::TurningPoint(_)));
        assert!(
            summary
                .habits
                .each
                .iter()
                .filter_map(|habit| habit.example)
                .all(|at| verdicts[at].grade > Grade::Good)
        );
        let moments = summary.key_moments(Some(Habit::NoCorner));
        let faulted = verdicts.iter().filter(|verdict| verdict.grade > Grade::Good).count();
        assert!(
            (faulted.min(3)..=5).contains(&moments.len())
                && moments.iter().all(|&at| verdicts[at].grade > Grade::Good)
        );
        assert!(
            summary.jam_risks.len() == moves.len()
                && summary.jam_risks[0] == 0
                && summary.jam_risks[moves.len() - 1] > 0
        );
        assert!(finished(&mut coach, moves[..30].into(), moves[30].0).summary().ending.is_none());
    }
    assert!(turning_points > 0);
}

#[test]
fn the_corners_figure_is_what_a_player_would_count() {
    let mut coach = coach();
    let (moves, last) = game(&mut coach, 1, 3, 400);
    let large = moves.iter().filter(|(before, _)| before.largest().unwrap().value() >= 32);
    let afters = Vec::from_iter(large.map(|&(before, played)| before.slide(played).unwrap().board));
    let loose = afters
        .iter()
        .filter(|after| !after.tiles().any(|(cell, tile)| cell.is_corner() && Some(tile) == after.largest()));
    let counted = Count { lapses: loose.count() as u32, occasions: afters.len() as u32 };
    assert_eq!(finished(&mut coach, moves, last).summary().habits.of(Habit::NoCorner).count, counted);
}

#[test]
fn the_level_rises_with_care() {
    let mut coach = coach();
    let levels = [1, 4, u32::MAX].map(|careless| {
        let (moves, last) = game(&mut coach, 5, careless, 700);
        finished(&mut coach, moves, last).summary().level.unwrap().value()
    });
    assert!(levels[0] <= 128 && levels[0] < levels[1] && levels[2] >= 4096, "{levels:?}");
}

/// A game in which the largest tile was loose for that many of 500 moves, with the costs of that and of risks.
fn played(loose: u32, costs: [u32; 2]) -> Habits {
    let mut each = vec![Evidence::default(); Habit::every().count()];
    each[Habit::NoCorner as usize] =
        Evidence { count: Count { lapses: loose, occasions: 500 }, cost: costs[0], example: None };
    each[Habit::TakesRisks as usize] =
        Evidence { count: Count { lapses: 3, occasions: 12 }, cost: costs[1], example: None };
    Habits { is_strong: false, each }
}

#[test]
fn the_focus_stays_until_it_improves() {
    let mut games = vec![played(450, [90, 40])];
    for (next, habit, is_progress) in [
        (played(400, [10, 80]), Habit::NoCorner, false),
        (played(430, [20, 80]), Habit::NoCorner, false),
        (played(240, [20, 30]), Habit::NoCorner, false),
        (played(30, [20, 10]), Habit::TakesRisks, false),
    ] {
        games.push(next);
        assert_eq!(
            (Focus::of(&games).unwrap().habit, Trend::of(&games).unwrap().is_progress),
            (habit, is_progress)
        );
    }
    assert!(Trend::of(&[played(450, [90, 0]), played(30, [0, 0])]).unwrap().is_progress);
}

#[test]
fn a_strong_game_is_judged_apart_and_by_its_own_habits() {
    let mut coach = coach();
    // A game in which no habit cost anything has no focus.
    let focuses = Vec::from_iter((1..=8).filter_map(|seed| {
        let start = engine::Start::at("dcba000100000001".parse().unwrap(), engine::Seed(seed));
        let (moves, last) = crate::support::game_from(&mut coach, start, 5, 400);
        Focus::of(&[played(450, [900, 0]), finished(&mut coach, moves, last).summary().habits])
    }));
    let of_strong_players = [Habit::TakesRisks, Habit::RisksForcedMove, Habit::BreaksChain];
    assert!(focuses.len() >= 4 && focuses.iter().all(|focus| of_strong_players.contains(&focus.habit)));
}

/// Golden data: a stored review lists habits by number, and a stored focus names one by its id.
#[test]
fn habits_keep_their_numbers_and_ids() {
    let pinned = [
        (Habit::NoCorner, 0, "no-corner"),
        (Habit::LeavesCorner, 1, "leaves-corner"),
        (Habit::BreaksRow, 2, "breaks-row"),
        (Habit::LeavesRowOpen, 3, "leaves-row-open"),
        (Habit::TrapsTiles, 4, "traps-tiles"),
        (Habit::SkipsMerges, 5, "skips-merges"),
        (Habit::TakesRisks, 6, "takes-risks"),
        (Habit::RisksForcedMove, 7, "risks-forced-move"),
        (Habit::BreaksChain, 8, "breaks-chain"),
    ];
    assert_eq!(Vec::from_iter(Habit::every().map(|habit| (habit, habit as usize, habit.id()))), pinned);
}

#[test]
fn a_risk_that_did_not_come_true_is_not_the_ending() {
    let link = "1.119.0.0.0.4.134.134.VZValXlV5VllVVZUZV2VmVarVmWZZppXXWZWmlZZmralF.9d6afaac";
    let recording = saved::Recording::from(link.parse::<saved::Run>().unwrap());
    let moves = recording.frames().windows(2).map(|pair| (pair[0].board, pair[1].step.unwrap().0));
    let ending = finished(&mut coach(), moves.collect(), recording.last().board).summary().ending.unwrap();
    assert!(matches!((ending.at, ending.cause), (133, Cause::FatalMove { .. })), "{ending:?}");
}
