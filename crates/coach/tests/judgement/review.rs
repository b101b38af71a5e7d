//! Grades, luck, accuracy and the lesson.

use coach::{Coach, Effort, Grade, Habit, Lesson, Report, Review};
use engine::Direction::{Down, Right, Up};
use engine::{Board, Direction, Seed, Start};

use crate::support::{Moves, after, board, coach, game};

fn finished(coach: &mut Coach, moves: Moves, last: Board) -> (Review, Report) {
    let mut review = Review::new(moves, last);
    let mut percent = 0;
    loop {
        if let Some(report) = review.advance(coach) {
            return (review, report);
        }
        assert!((percent..=100).contains(&review.percent()));
        percent = review.percent();
    }
}

fn review(coach: &mut Coach, moves: Moves, last: Board) -> Report {
    finished(coach, moves, last).1
}

#[test]
fn a_review_blames_a_needless_risk_on_the_player() {
    let (before, last) = (board("9a8b456756891340"), board("9a81456b56871349"));
    let report = review(&mut coach(), vec![(before, Direction::Down)], last);
    let [moment] = &report.moments[..] else { panic!("{report}") };
    assert_eq!((moment.at, moment.better), (0, Some(Right)));
    assert_eq!(moment.reason, "Moving down took a 100% chance of losing at once.");
    assert_eq!(report.prospects[1], 0);
}

#[test]
fn a_review_calls_a_rare_tile_after_a_sound_move_bad_luck() {
    let (before, last) = (board("9a8b456756891340"), board("9a8b456756892134"));
    let report = review(&mut coach(), vec![(before, Right)], last);
    let [moment] = &report.moments[..] else { panic!("{report}") };
    assert_eq!(moment.better, None);
    assert_eq!(moment.reason, "A 4 landed at row 4, column 1 and ended the game: a 10% chance.");
}

#[test]
fn a_review_shows_a_few_moments_and_never_a_forced_move() {
    let mut coach = coach();
    let (moves, last) = game(&mut coach, 2, 6, usize::MAX);
    let report = review(&mut coach, moves.clone(), last);
    assert_eq!(report.prospects.len(), moves.len() + 1);
    assert!((1..=7).contains(&report.moments.len()));
    assert!(report.moments.is_sorted_by_key(|moment| moment.at));
    for moment in report.moments {
        let (before, played) = moves[moment.at];
        assert!(moment.better.is_none_or(|better| better != played && before.slide(better).is_some()));
    }
}

#[test]
fn a_review_of_sound_play_or_of_no_moves_finds_no_mistake() {
    let mut coach = coach();
    for limit in [0, 400] {
        let (moves, last) = game(&mut coach, 3, u32::MAX, limit);
        assert_eq!(review(&mut coach, moves, last).moments, []);
    }
}

#[test]
fn a_grade_goes_by_what_the_move_gave_up() {
    let mut coach = coach();
    let mut grade = |code, played| coach.judge(board(code), played).map(|verdict| verdict.grade);
    assert_eq!(grade("1234234134120000", Down), Some(Grade::Forced));
    assert_eq!(grade("1234234134120000", Up), None);
    assert_eq!(grade("9a8b456756891340", Right), Some(Grade::Best));
    assert_eq!(grade("000012104532a987", Up), Some(Grade::Blunder));
}

#[test]
fn a_hint_is_never_graded_below_good() {
    let mut coach = coach();
    for (before, _) in game(&mut coach, 4, 8, 2000).0.into_iter().step_by(3) {
        let advised = coach.advise(before).unwrap().direction;
        assert!(coach.judge(before, advised).unwrap().grade <= Grade::Good, "{before}");
    }
}

#[test]
fn accuracy_rises_with_care_and_its_stages_cover_the_game() {
    let mut coach = coach();
    let accuracies = [1, 2, 6, u32::MAX].map(|careless| {
        let (moves, last) = game(&mut coach, 5, careless, 600);
        let (length, summary) = (moves.len(), finished(&mut coach, moves, last).0.summary());
        assert_eq!(summary.stages.iter().map(|stage| stage.moves).sum::<usize>(), length);
        assert!(summary.stages.is_sorted_by(|one, next| one.largest < next.largest));
        summary.accuracy.unwrap()
    });
    assert!(accuracies.is_sorted() && accuracies[0] < 25 && accuracies[3] > 95, "{accuracies:?}");
}

#[test]
fn random_keys_are_told_of_several_mistakes_and_to_find_a_corner() {
    let mut coach = coach();
    let mistakes = (0..5).map(|seed| {
        let (moves, last) = game(&mut coach, seed, 1, usize::MAX);
        let summary = finished(&mut coach, moves, last).0.summary();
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
    while let Some(best) = coach.best_move(board, Effort::Plies(2)).filter(|_| moves.len() < 800) {
        let due = cornered(board) && moves.len() >= pulls.last().unwrap_or(&100) + 100;
        let pull: Option<Direction> =
            board.open_directions().find(|&pull| due && !cornered(after(board, pull)));
        pulls.extend(pull.map(|_| moves.len()));
        moves.push((board, pull.unwrap_or(best)));
        board = after(board, pull.unwrap_or(best));
        tiles.spawn(&mut board);
    }
    let lesson = finished(&mut coach, moves, board).0.summary().lesson;
    let Lesson::Change { habit: Habit::LeavesCorner, count, first } = lesson else { panic!("{lesson:?}") };
    assert!(pulls.contains(&first) && (2..=pulls.len()).contains(&count), "{lesson:?} {pulls:?}");
    assert!(lesson.to_string().contains(&format!("at move {first}. Next game, ")));
}

#[test]
fn a_sound_game_is_told_what_went_well() {
    let mut coach = coach();
    let (moves, last) = game(&mut coach, 3, u32::MAX, 400);
    let lesson = finished(&mut coach, moves, last).0.summary().lesson;
    assert!(matches!(lesson, Lesson::Sound { moves: 400, cornered: Some(85..) }), "{lesson:?}");
    assert!(lesson.to_string().contains("in a corner on"));
}

#[test]
fn a_blocked_move_ends_a_review() {
    let only_down = board("1234234134120000");
    assert_eq!(review(&mut coach(), vec![(only_down, Up)], only_down).prospects.len(), 1);
}
