use std::collections::BTreeSet;

use coach::review::Habit;
use course::{Reply, Route, Task};
use engine::Direction::{self, Down, Left, Right, Up};
use engine::Tile;
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use super::page::{COURSE, Page};
use crate::input::Input;
use crate::input::keys::{Key, KeyPress};
use crate::learn::model::{Activity, Command, Ending, Feedback, Msg, Suggestion, path};
use crate::learn::text;
use crate::library::{GameId, PastReview, Record, Request};

fn exercise(id: &str, number: usize) -> Page {
    Page::load(&format!("#lesson={id}"), Some(format!("1 {} 0 0", number - 1)), Default::default())
}

#[test]
fn a_demonstration_plays_by_itself_and_a_move_starts_the_exercises_without_moving() {
    let mut page = Page::at("#lesson=slide-and-merge");
    page.wait();
    assert_eq!(page.attempt.board.to_string(), ". 2 . . / . . . . / . . . . / 8 . . 2");
    assert_eq!(page.said(), "Moved down. Merged 8. New 2 at row 1, column 2.");
    page.send(Input::Swipe(Left));
    assert_eq!(page.attempt.board, COURSE.lessons[0].exercises[0].board);
    assert!(page.said().starts_with("Put 2 in the outlined cell in 1 move."), "{}", page.said());
    assert!(page.said().contains("The outlined cell is at row 4, column 1."));
}

#[test]
fn a_wrong_move_plays_out_and_then_returns_to_the_last_right_one() {
    let mut page = exercise("three-directions", 2);
    page.send(Command::Move(Left));
    let before = page.attempt.board;
    page.send(Command::Move(Up));
    assert_eq!(page.said(), "Moving up pulls your 64 out of its corner. Try again.");
    assert!(page.attempt.board.to_string().contains("/ 2 . . ."), "{}", page.attempt.board);
    page.wait();
    assert_eq!((page.attempt.board, page.move_count()), (before, Some((2, 2))));
}

#[test]
fn moves_that_play_by_themselves_are_introduced_and_then_the_player_is_asked_to_try_again() {
    let mut page = exercise("pick-a-corner", 2);
    page.send(Command::Move(Down));
    assert!(text::feedback(&page.feedback).ends_with("Watch what follows."));
    assert!(page.said().ends_with("Try again."));
    page.wait();
    assert!(text::feedback(&page.feedback).ends_with("Try again."));
}

#[test]
fn a_blocked_move_is_explained_unless_a_hint_is_shown() {
    let mut page = exercise("slide-and-merge", 1);
    page.send(Command::Move(Right));
    assert_eq!(text::feedback(&page.feedback), "Nothing can slide right.");
    page.send(Command::Hint);
    page.send(Command::Move(Right));
    assert!(text::feedback(&page.feedback).starts_with("Look at the highlighted tile. "));
}

#[test]
fn a_move_right_after_a_wrong_one_is_ignored_and_a_later_one_counts() {
    let mut page = exercise("forced-move", 1);
    page.send(Command::Move(Left));
    page.send(Command::Move(Right));
    assert_eq!(page.attempt.board.to_string(), ". . . . / . . . . / 8 4 8 2 / 2048 256 128 64");
    page.send(Msg::Tick);
    page.send(Msg::Tick);
    assert_eq!(page.attempt.arrow, Some(Up));
    page.send(Command::Move(Right));
    assert!(page.said().starts_with("Correct!"));
}

#[test]
fn a_slow_move_is_told_what_is_in_the_way() {
    for (id, number, direction, words) in [
        ("pick-a-corner", 3, Left, "leaves the 8 in the corner. That leaves too few moves for the goal."),
        ("lock-your-row", 1, Down, "leaves a pair in the bottom row"),
        ("lock-your-row", 2, Down, "leaves a pair in the bottom row"),
        ("snake", 1, Left, "puts the 64 in another cell. Try again."),
        ("make-room", 2, Down, "merges fewer than 3 pairs"),
    ] {
        let mut page = exercise(id, number);
        page.send(Command::Move(direction));
        assert!(page.said().contains(words), "{}", page.said());
    }
}

#[test]
fn a_hint_marks_the_tiles_and_then_gives_the_move() {
    let mut page = exercise("line-up-a-pair", 1);
    page.send(Input::Key(Key::Hint.into()));
    assert!(page.said().ends_with("8 at row 3, column 4, 8 at row 4, column 2."), "{}", page.said());
    assert_eq!((page.attempt.marked.iter().count(), page.attempt.arrow), (2, None));
    page.send(Command::Hint);
    assert_eq!((&*page.said(), page.attempt.arrow), ("Move left.", Some(Left)));
    page.send(Command::Move(Left));
    page.send(Command::Hint);
    assert!(matches!(page.feedback, Feedback::LookAt(..)));
}

#[test]
fn any_correct_line_passes_and_a_blocked_or_held_key_costs_nothing() {
    for line in [[Left, Down], [Left, Up], [Down, Right], [Up, Left], [Right, Down]] {
        let mut page = exercise("slide-and-merge", 4);
        line.into_iter().for_each(|direction| page.send(Command::Move(direction)));
        assert!(page.said().starts_with("Correct!"), "{line:?}");
    }
    let mut page = exercise("slide-and-merge", 1);
    page.send(Command::Move(Down));
    page.send(Input::Key(KeyPress { held: true, ..Key::Move(Up).into() }));
    assert_eq!(page.activity, Some(Activity::Exercise { lesson: 0, exercise: 0, slips: 0 }));
}

#[test]
fn slips_decide_the_stars_and_outlast_a_reload_and_the_best_stars_stay() {
    let mut page = Page::at("#lesson=make-room");
    for (slips, stars, best) in [(3, 1, 1), (0, 3, 3), (2, 2, 3)] {
        page.follow("#lesson=make-room");
        page.send(Command::Next);
        (0..slips).for_each(|_| page.err());
        page = page.reloaded();
        page.finish_lesson();
        assert_eq!(
            (page.ending.clone(), page.library.progress.stars("make-room")),
            (Some(Ending::Lesson { stars }), best)
        );
    }
}

#[test]
fn the_suggestions_lead_through_the_whole_course_and_on() {
    let mut page = Page::at("");
    assert_eq!(page.suggestion(), Suggestion::FirstLesson("slide-and-merge".into()));
    for lesson in &COURSE.lessons {
        assert_eq!(page.suggestion().route(), Route::lesson(&lesson.id));
        page.follow(&page.suggestion().route().to_string());
        page.send(Command::Next);
        if lesson.id == "snake" {
            page.send(Command::Hint);
        }
        page.finish_lesson();
    }
    assert_eq!(page.suggestion(), Suggestion::Today);
    page.follow("#today");
    page.solve();
    page.follow("");
    assert_eq!(page.suggestion(), Suggestion::MoreStars("snake".into()));
    page.follow("#lesson=snake");
    page.finish_lesson();
    assert_eq!(page.suggestion(), Suggestion::Streak);
}

#[test]
fn a_stranger_is_asked_once_and_starts_at_their_level() {
    for (tile, lesson) in
        [(0, "slide-and-merge"), (512, "feed-the-row"), (2048, "forced-move"), (8192, "keep-a-spare")]
    {
        let mut page = Page::at("");
        assert!(path::asks_for_best_tile(&page));
        // A slip of the finger can be put right.
        page.send(Command::SetBestTile(8192));
        page.send(Command::AskForBestTile);
        assert!(path::asks_for_best_tile(&page));
        page.send(Command::SetBestTile(tile));
        let page = page.reloaded();
        assert!(!path::asks_for_best_tile(&page));
        assert_eq!(page.suggestion(), Suggestion::FirstLesson(lesson.into()));
    }
}

#[test]
fn the_players_games_give_their_level_and_their_focus_comes_first() {
    let mut page = Page::at("");
    page.tab.run(Request::Keep(Record { id: GameId(2), made: 90, ..Record::default() }));
    assert_eq!(page.reloaded().suggestion(), Suggestion::FirstLesson("make-room".into()));
    let game = Record { id: GameId(1), made: 1000, largest: Some(Tile::GOAL), ..Record::default() };
    page.tab.run(Request::Keep(game.clone()));
    assert!(!path::asks_for_best_tile(&page.reloaded()));
    assert_eq!(page.reloaded().suggestion(), Suggestion::FirstLesson("forced-move".into()));

    let review = PastReview { focus: Some(Habit::TakesRisks), ..PastReview::default() };
    page.tab.run(Request::Keep(Record { review: Some(review), ..game }));
    let mut page = page.reloaded();
    assert_eq!(page.suggestion(), Suggestion::Focus("crowded-board".into()));
    page.follow("#lesson=crowded-board");
    page.finish_lesson();
    page.follow("");
    assert_eq!(page.suggestion(), Suggestion::NextLesson("forced-move".into()));
}

#[test]
fn the_catalogue_has_exactly_the_words_that_the_lessons_need() {
    let mut needed = BTreeSet::new();
    for lesson in &COURSE.lessons {
        let numbers = (1..=lesson.exercises.len()).map(|number| number.to_string());
        let parts = ["title", "idea", "caption"].map(String::from).into_iter().chain(numbers);
        needed.extend(parts.map(|part| format!("lesson_{}_{part}", lesson.id.replace('-', "_"))));
    }
    let written = catalogue::check(include_str!("../../../locales/en/lessons.ftl")).unwrap();
    assert_eq!(BTreeSet::from_iter(written.keys().map(|&key| key.to_owned())), needed);
    assert!(written.values().all(BTreeSet::is_empty));
}

#[test]
fn every_wrong_first_move_has_a_reason_that_names_it() {
    for exercise in COURSE.lessons.iter().flat_map(|lesson| &lesson.exercises) {
        for direction in Direction::ALL {
            let Some(Reply::Wrong(wrong)) = exercise.reply(exercise.start(), direction) else { continue };
            let words = text::feedback(&Feedback::Wrong {
                board: exercise.board,
                direction,
                fault: wrong.fault,
                is_last: exercise.par == 1,
                plays_on: false,
            });
            assert!(words.contains(&format!("oving {}", direction.name())), "{words}");
        }
    }
}

#[test]
fn every_habit_has_a_lesson() {
    for route in Habit::every().map(Route::teaching) {
        assert_eq!(Route::read(&route.to_string(), &COURSE), Ok(route));
    }
}

const COMMANDS: [Command; 11] = [
    Command::Move(Up),
    Command::Move(Down),
    Command::Move(Left),
    Command::Move(Right),
    Command::Hint,
    Command::Again,
    Command::Restart,
    Command::Next,
    Command::Skip,
    Command::CopyLink,
    Command::Share,
];
const FRAGMENTS: [&str; 6] =
    ["#lesson=snake", "#lesson=crowded-board", "#today", "#streak", "#theme=merge", "#puzzle=1200"];

proptest! {
    #![proptest_config(ProptestConfig { cases: 48, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn whatever_is_pressed_the_player_can_go_on(start in 0..FRAGMENTS.len(), presses in prop::collection::vec(0..COMMANDS.len() + 4, 0..60)) {
        let mut page = Page::at(FRAGMENTS[start]);
        for press in presses {
            page.send(COMMANDS.get(press).map_or(Msg::Tick, |&command| command.into()));
        }
        page.wait();
        if let Some(task) = page.task().filter(|_| page.ending.is_none()) {
            prop_assert_eq!(page.attempt.board, page.attempt.place.board);
            prop_assert!(task.hint(page.attempt.place).is_some());
            page.send(Command::Move(page.right_move()));
            let was_taken = matches!(page.feedback, Feedback::Right { .. });
            prop_assert!(was_taken);
        }
    }
}

#[test]
fn a_card_gives_every_rule_that_decides_and_stays_true_after_a_move() {
    let mut page = Page::at("#lesson=up-on-purpose");
    page.send(Command::Next);
    page.solve();
    page.solve();
    let card = |page: &Page| crate::learn::text::brief(&page.brief().unwrap()).1;
    assert!(card(&page).contains("not safe yet") && card(&page).ends_with("No move may risk the game."));
    page.send(Command::Move(page.right_move()));
    assert_eq!(
        card(&page),
        "Tiles of 1024 and more must not slide, except to merge. No move may risk the game."
    );
}
