//! Grades, luck, accuracy and the lesson.

use coach::Coach;
use coach::judge::{Grade, advise, analyse, best_move, judge};
use coach::review::{Findings, Habit, Lesson, Review};
use coach::words::Words;
use engine::Direction::{Down, Right, Up};
use engine::{Board, Direction, Seed, Start};
use solver::search::Effort;

use crate::support::{Moves, after, board, coach, finished, game};

fn findings(coach: &mut Coach, moves: Moves, last: Board) -> Findings {
    Findings::of(&finished(coach, moves, last), 0)
}

#[test]
fn a_review_blames_a_needless_risk_on_the_player() {
    let (before, last) = (board("9a8b456756891340"), board("9a81456b56871349"));
    let review = finished(&mut coach(), vec![(before, Down)], last);
    let verdict = review.verdicts()[0];
    assert!(verdict.is_mistake() && verdict.best == Right && review.bad_luck().is_empty());
    assert_eq!(Words::english().blame(&verdict), "Moving down ends the game at once.");
    assert_eq!(Findings::of(&review, 0).best_odds[1], 0);
}

#[test]
fn a_review_calls_a_rare_tile_after_a_sound_move_bad_luck() {
    let (before, last) = (board("9a8b456756891340"), board("9a8b456756892134"));
    let found = findings(&mut coach(), vec![(before, Right)], last);
    let ([], [(0, luck)]) = (&found.mistakes[..], &found.bad_luck[..]) else { panic!("{found:?}") };
    assert_eq!(
        Words::english().bad_luck(luck),
        "A 4 landed at row 4, column 1 and ended the game. The risk was only 10%."
    );
}

#[test]
fn a_review_rates_every_board_and_each_mistake_had_a_better_move() {
    let mut coach = coach();
    let (moves, last) = game(&mut coach, 2, 6, usize::MAX);
    let review = finished(&mut coach, moves.clone(), last);
    let found = Findings::of(&review, 0);
    assert_eq!(found.best_odds.len(), moves.len() + 1);
    assert!(found.is_done() && !found.mistakes.is_empty());
    for (at, _) in found.mistakes {
        let ((before, played), better) = (moves[at], review.verdicts()[at].best);
        assert!(better != played && before.slide(better).is_some());
    }
}

#[test]
fn under_way_only_a_long_game_has_an_accuracy_and_no_game_has_a_summary() {
    let mut coach = coach();
    let (moves, last) = game(&mut coach, 2, 6, 50);
    let whole = findings(&mut coach, moves.clone(), last).summary.unwrap().accuracy.unwrap();
    for (length, expected) in [(2000, None), (2001, Some(whole))] {
        let mut review = Review::new(moves.iter().copied().cycle().take(length).collect(), last);
        moves.iter().for_each(|_| review.step(&mut coach));
        let found = Findings::of(&review, 0);
        assert_eq!((found.accuracy_so_far, found.summary), (expected, None));
    }
}

#[test]
fn a_review_of_sound_play_or_of_no_moves_finds_no_mistake() {
    let mut coach = coach();
    for limit in [0, 400] {
        let (moves, last) = game(&mut coach, 3, u32::MAX, limit);
        let found = findings(&mut coach, moves, last);
        assert!(found.mistakes.is_empty() && found.bad_luck.is_empty(), "{found:?}");
    }
}

#[test]
fn a_grade_goes_by_what_the_move_gave_up() {
    let mut coach = coach();
    let mut grade = |code, played| judge(&mut coach, board(code), played).map(|verdict| verdict.grade);
    assert_eq!(grade("1234234134120000", Down), Some(Grade::Forced));
    assert_eq!(grade("1234234134120000", Up), None);
    assert_eq!(grade("9a8b456756891340", Right), Some(Grade::Best));
    assert_eq!(grade("000012104532a987", Up), Some(Grade::Blunder));
}

#[test]
fn a_hint_is_never_graded_below_good() {
    let mut coach = coach();
    for (before, _) in game(&mut coach, 4, 8, 2000).0.into_iter().step_by(3) {
        let advised = advise(&mut coach, before).unwrap().direction;
        assert!(judge(&mut coach, before, advised).unwrap().grade <= Grade::Good, "{before}");
    }
}

#[test]
fn an_analysis_agrees_with_the_advice_and_the_verdict() {
    let (mut coach, mut mistakes) = (coach(), 0);
    for (before, _) in game(&mut coach, 2, 6, usize::MAX).0.into_iter().rev().step_by(5).take(30) {
        let advice = advise(&mut coach, before).unwrap();
        for played in Direction::ALL {
            let (analysis, judged) =
                (analyse(&mut coach, before, Some(played)), judge(&mut coach, before, played));
            assert_eq!(analysis.advice.as_ref(), Some(&advice));
            assert_eq!(analysis.verdict.is_some(), judged.is_some());
            let Some((analysed, judged)) = analysis.verdict.zip(judged) else { continue };
            assert_eq!((analysed.best, analysed.odds), (advice.direction, judged.odds));
            // For a sound move, `judge` makes only a shallow search and may prefer another move.
            if judged.best == advice.direction || judged.grade > Grade::Good {
                assert_eq!(analysed, judged, "{before}");
            }
            assert_eq!(analysed.is_mistake(), judged.is_mistake());
            mistakes += usize::from(judged.is_mistake());
        }
    }
    assert!(mistakes > 0);
}

#[test]
fn accuracy_rises_with_care_and_its_stages_cover_the_game() {
    let mut coach = coach();
    let accuracies = [1, 2, 6, u32::MAX].map(|careless| {
        let (moves, last) = game(&mut coach, 5, careless, 600);
        let (length, summary) = (moves.len(), finished(&mut coach, moves, last).summary());
        assert_eq!(summary.stages.iter().map(|stage| stage.moves).sum::<usize>(), length);
        assert!(
            summary
                .stages
                .is_sorted_by(|one, next| one.start + one.moves == next.start && one.tiles != next.tiles)
        );
        summary.accuracy.unwrap()
    });
    assert!(accuracies.is_sorted() && accuracies[0] < 25 && accuracies[3] > 95, "{accuracies:?}");
}

#[test]
fn random_keys_are_told_of_several_mistakes_and_to_find_a_corner() {
    let mut coach = coach();
    let mistakes = (0..5).map(|seed| {
        let (moves, last) = game(&mut coach, seed, 1, usize::MAX);
        let summary = finished(&mut coach, moves, last).summary();
        assert!(matches!(summary.lesson, Lesson::Change { habit: Habit::NoCorner, .. }), "{summary:?}");
        summary.mistakes
    });
    assert!(mistakes.sum::<usize>() >= 15);
}

#[test]
fn a_player_who_pulls_the_corner_is_told_so_with_a_true_count() {
    let mut coach = coach();
    let cornered =
        |board: Board| board.tiles().any(|(cell, tile)| cell.is_corner() && Some(tile) == board.largest());
    let ((mut board, mut tiles), mut moves, mut pulls) =
        (Start::seeded(Seed(7)).deal(), Vec::new(), Vec::new());
    while let Some(best) = best_move(&mut coach, board, Effort::Plies(2)).filter(|_| moves.len() < 800) {
        let due = cornered(board) && moves.len() >= pulls.last().unwrap_or(&100) + 100;
        let pull: Option<Direction> =
            board.open_directions().find(|&pull| due && !cornered(after(board, pull)));
        pulls.extend(pull.map(|_| moves.len()));
        moves.push((board, pull.unwrap_or(best)));
        board = after(board, pull.unwrap_or(best));
        tiles.spawn(&mut board);
    }
    let lesson = finished(&mut coach, moves, board).summary().lesson;
    let Lesson::Change { habit: Habit::LeavesCorner, count, first } = lesson else { panic!("{lesson:?}") };
    assert!(pulls.contains(&first) && (2..=pulls.len()).contains(&count), "{lesson:?} {pulls:?}");
    assert!(Words::english().lesson(&lesson).contains(&format!("at move {}. ", first + 1)));
}

#[test]
fn a_sound_game_is_told_what_went_well() {
    let mut coach = coach();
    let (moves, last) = game(&mut coach, 3, u32::MAX, 400);
    let lesson = finished(&mut coach, moves, last).summary().lesson;
    assert!(matches!(lesson, Lesson::Sound { moves: 400, cornered: Some(85..) }), "{lesson:?}");
    assert!(Words::english().lesson(&lesson).contains("in a corner for"));
}

#[test]
fn a_blocked_move_ends_a_review() {
    let only_down = board("1234234134120000");
    assert_eq!(findings(&mut coach(), vec![(only_down, Up)], only_down).best_odds.len(), 1);
}
