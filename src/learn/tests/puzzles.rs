use std::collections::HashSet;

use coach::explain::Point;
use coach::words::Form;
use course::{Pick, Reply, Task, Theme};

use super::page::{COURSE, Page, TODAY};
use crate::learn::model::{Activity, Command, Ending, Msg, due_puzzles};
use crate::learn::text;
use crate::library::days;
use crate::library::progress::{Climb, Daily};

fn index(page: &Page) -> usize {
    page.activity.unwrap().pick(&COURSE).unwrap().index
}

#[test]
fn a_streak_gets_harder_has_one_skip_and_no_hint_and_ends_at_the_first_error() {
    let mut page = Page::at("#streak");
    let mut seen = vec![index(&page)];
    for round in 0..12 {
        page.send(Command::Hint);
        assert_eq!(page.attempt.marked.iter().count(), 0);
        if round == 3 {
            page.send(Command::Skip)
        } else {
            page.solve()
        }
        seen.push(index(&page));
    }
    assert!(seen.is_sorted_by(|easier, harder| easier < harder));
    page.send(Command::Skip);
    assert_eq!((page.streak(), index(&page)), (Some(11), seen[12]));

    let (board, answer) = (page.attempt.board, page.right_move());
    page.err();
    assert!(matches!(page.ending, Some(Ending::Streak { solved: 11, is_best: true, .. })));
    assert!(page.said().contains(&format!("Move {}", answer.name())), "{}", page.said());
    page.send(Command::Move(answer));
    assert_eq!((page.attempt.board, page.attempt.arrow), (board, Some(answer)));
    page.send(Command::Share);
    assert_eq!(page.copied, "2048 puzzle streak: I solved 11 puzzles in a row. #streak");

    page.send(Command::Restart);
    page.solve();
    page.err();
    assert!(matches!(page.ending, Some(Ending::Streak { solved: 1, is_best: false, .. })));
    assert_eq!(page.reloaded().library.progress.best_streak(), 11);
}

#[test]
fn a_reload_keeps_a_streak_and_does_not_revive_one() {
    let mut page = Page::at("#streak");
    page.solve();
    page.send(Command::Skip);
    assert_eq!(
        (page.reloaded().activity, page.reloaded().attempt.board),
        (page.activity, page.attempt.board)
    );
    page.send(Command::Move(page.wrong_move()));
    assert_eq!(page.reloaded().streak(), Some(0));
}

#[test]
fn a_hint_takes_the_place_of_the_confirmation_for_a_copied_link() {
    let mut page = Page::at("#today");
    page.send(Msg::Copied);
    assert!(page.has_copied);
    page.send(Command::Hint);
    assert!(!page.has_copied);
}

#[test]
fn a_streak_never_runs_out() {
    for solved in [39, 40, 41, 1000, u32::MAX] {
        let pick = Activity::Streak(Climb { seed: 1, solved, has_skipped: true, ..Climb::default() })
            .pick(&COURSE)
            .unwrap();
        assert!(pick.index >= COURSE.puzzles.len() * 3 / 4);
    }
}

#[test]
fn todays_puzzle_depends_on_the_date_alone_and_does_not_come_again_within_a_year() {
    let dates = (1..=12).flat_map(|month| (1..=31).map(move |day| 20_270_000 + 100 * month + day));
    let picks =
        HashSet::<usize>::from_iter(dates.map(|date| Activity::Day(date).pick(&COURSE).unwrap().index));
    assert_eq!(picks.len(), 372);
}

#[test]
fn todays_result_is_that_of_the_first_solving() {
    let mut page = Page::at("#today");
    page.err();
    let mut page = page.reloaded();
    page.solve();
    assert_eq!(page.library.progress.daily(TODAY), Some(Daily::Helped));
    let mut page = page.reloaded();
    assert!(page.said().starts_with("Solved. "), "{}", page.said());
    page.send(Command::Again);
    page.solve();
    assert_eq!(
        (page.reloaded().library.progress.daily(TODAY), page.library.progress.daily(TODAY + 1)),
        (Some(Daily::Helped), None)
    );

    let mut page = Page::at("#today");
    page.solve();
    page.send(Command::Share);
    let (words, link) = page.copied.split_once(" #").unwrap();
    assert_eq!(words, "I solved the 2048 puzzle of 29 December 2026 at the first try.");
    assert_eq!(page.later(30, link).puzzle(), page.puzzle());
}

#[test]
fn the_days_puzzle_counts_by_whatever_link_it_was_opened() {
    let Pick { index, orientation } = Activity::Day(TODAY).pick(&COURSE).unwrap();
    for turned in [0, 1] {
        let mut page = Page::at(&format!("#puzzle={}-{}", index + 1, orientation.number() + turned));
        assert_eq!(page.activity == Some(Activity::Day(TODAY)), turned == 0);
        page.err();
        page.solve();
        page.follow("#today");
        page.send(Command::Share);
        assert!(page.copied.contains("after a hint or a wrong move"), "{}", page.copied);
    }
}

#[test]
fn a_puzzle_counts_toward_the_days_in_a_row_only_on_its_own_day() {
    let mut page = Page::at("#day=20261228");
    page.solve();
    page.follow("#day=20261230");
    page.solve();
    assert_eq!(
        [TODAY - 1, TODAY + 1].map(|day| page.library.progress.daily(day)),
        [Some(Daily::CleanLate); 2]
    );
    assert_eq!(days::in_a_row(&page.library), 0);
    page.follow("#today");
    page.solve();
    let mut page = page.later(1, "#today");
    page.solve();
    page.send(Command::Share);
    assert!(page.copied.ends_with("first try. 2 days in a row. #day=20261230"), "{}", page.copied);
}

#[test]
fn a_missed_puzzle_comes_back_on_later_days_until_it_is_solved_without_a_slip() {
    let due = |page: &Page| due_puzzles(&COURSE, &page.library);
    let mut page = Page::at("#puzzle=7");
    page.err();
    page.solve();
    page.follow("#puzzle=7");
    page.solve();
    page.follow("#puzzle=8");
    page.send(Command::Hint);
    page.solve();
    assert!(due(&page).is_empty());

    let mut page = page.later(1, "#retry");
    assert_eq!((due(&page), index(&page)), (vec![6], 6));
    page.send(Command::Hint);
    page.send(Command::Again);
    page.solve();
    assert!(due(&page).is_empty());
    let mut page = page.later(3, "#retry");
    page.solve();
    assert_eq!(page.later(1, "#retry").activity, None);
}

#[test]
fn a_streak_can_be_left_and_resumed_and_is_read_with_its_count() {
    let mut page = Page::at("#streak");
    assert!(page.said().starts_with("Streak: 0.") && page.said().contains("one wrong move"));
    page.solve();
    page.solve();
    assert!(page.said().starts_with("Streak: 2.") && !page.said().contains("one wrong move"));
    let board = page.attempt.board;
    page.follow("");
    assert_eq!(text::streak(&page), "Go on from 2");
    let mut page = page.later(2, "#streak");
    assert_eq!((page.streak(), page.attempt.board), (Some(2), board));
    page.err();
    page.follow("#streak");
    page.err();
    page.send(Command::Share);
    assert_eq!((page.streak(), &*page.copied), (Some(0), ""));
}

#[test]
fn a_theme_counts_its_puzzles_and_repeats_none_before_its_end() {
    let mut page = Page::at("#theme=free-tile");
    let (_, count) = page.theme_count(Theme::FreeTile);
    let mut seen = HashSet::new();
    for solved in 0..count {
        assert!(seen.insert(index(&page)));
        assert!(page.said().contains(&format!("Solved: {solved} of {count}.")));
        page.solve();
        if solved % 7 == 0 { page = page.later(1, "#theme=free-tile") } else { page.send(Command::Next) }
    }
    assert!(page.puzzle().is_some());
}

#[test]
fn a_theme_gives_only_its_own_puzzles_in_every_corner_and_each_has_a_link() {
    for theme in Theme::ALL {
        let mut page = Page::at(&format!("#theme={}", theme.id()));
        let (mut corners, mut puzzles) = (HashSet::new(), HashSet::new());
        for _ in 0..20 {
            let puzzle = page.puzzle().unwrap();
            assert_eq!(puzzle.theme, theme);
            corners.insert(page.activity.unwrap().pick(&COURSE).unwrap().orientation.number());
            assert!(puzzles.insert(index(&page)));
            page.send(Command::CopyLink);
            assert_eq!(Page::at(&page.copied).puzzle(), Some(puzzle));
            page.solve();
            page.send(Command::Next);
        }
        assert!(corners.len() > 5);
    }
}

#[test]
fn every_move_of_every_puzzle_has_its_sentence() {
    for (board, step) in COURSE.puzzles.iter().flat_map(|puzzle| puzzle.line()) {
        let merits = [Form::Hint, Form::First].map(|form| (step.merit, form, step.answer));
        let faults = step.faults.iter().map(|&(wrong, fault)| (fault, Form::Lacking, wrong));
        for (reason, form, direction) in merits.into_iter().chain(faults) {
            let words = crate::text::coach().reason(reason, board, form, direction).unwrap();
            assert!(form == Form::First || words.contains(direction.name()), "{words}");
        }
    }
}

#[test]
fn a_solved_puzzle_returns_to_its_start_and_explains_every_move() {
    for (at, puzzle) in
        COURSE.puzzles.iter().enumerate().filter(|(_, puzzle)| puzzle.steps.len() > 1).step_by(10)
    {
        let mut page = Page::at(&format!("#puzzle={}-0", at + 1));
        page.solve();
        for (number, (board, step)) in (1..).zip(puzzle.line()) {
            assert_eq!((page.attempt.board, page.attempt.arrow), (board, Some(step.answer)));
            assert!(
                page.said().contains(&format!("Step {number}: Move {}", step.answer.name())),
                "{}",
                page.said()
            );
            page.send(Command::NextStep);
        }
        assert_eq!(page.attempt.board, puzzle.board);
    }
}

#[test]
fn a_jam_that_is_said_is_also_shown() {
    let mut shown = 0;
    for puzzle in &COURSE.puzzles {
        for &(wrong, fault) in &puzzle.steps[0].faults {
            if let (Point::Lasts { .. }, Some(Reply::Wrong(refutation))) =
                (fault.point, puzzle.reply(puzzle.start(), wrong))
            {
                let end = refutation.turns.iter().fold(puzzle.start(), |place, &turn| {
                    assert_eq!(turn.slide.before, place.board);
                    place.after(turn)
                });
                assert!(end.board.is_stuck() && end.made <= 5, "{}", puzzle.board);
                shown += 1;
            }
        }
    }
    assert!(shown > 50);
}

#[test]
fn a_wrong_move_marks_the_tile_that_it_walls_in() {
    let traps = COURSE.puzzles.iter().enumerate().filter_map(|(at, puzzle)| {
        let Point::AvoidsTrap(tile) = puzzle.steps[0].faults[0].1.point else { return None };
        Some((at, tile))
    });
    let traps = Vec::from_iter(traps);
    assert!(traps.len() >= 10);
    for (at, tile) in traps {
        let mut page = Page::at(&format!("#puzzle={}", at + 1));
        page.send(Command::Move(page.puzzle().unwrap().steps[0].faults[0].0));
        let (board, marked) = (page.attempt.board, Vec::from_iter(page.attempt.marked.iter()));
        assert!(marked.len() == 1 && board[marked[0]] == Some(tile), "{board}");
        assert!(marked[0].neighbours().all(|near| board[near] > Some(tile)), "{board}");
    }
}

#[test]
fn a_wrong_move_marks_the_line_that_it_leaves_open() {
    let open_lines = COURSE.puzzles.iter().enumerate().flat_map(|(at, puzzle)| {
        let faults = puzzle.steps[0].faults.iter();
        faults.filter(|(_, fault)| matches!(fault.point, Point::LocksRow(_))).map(move |&(way, _)| (at, way))
    });
    let open_lines = Vec::from_iter(open_lines);
    assert!(open_lines.len() >= 10);
    for (at, wrong) in open_lines {
        let mut page = Page::at(&format!("#puzzle={}-0", at + 1));
        page.send(Command::Move(wrong));
        let marked = Vec::from_iter(page.attempt.marked.iter());
        assert!(marked.len() == 4 && marked[0].is_corner() && marked[3].is_corner(), "{marked:?}");
        assert!(marked.windows(2).all(|pair| pair[0].touches(pair[1])), "{marked:?}");
    }
}

#[test]
fn a_solution_of_several_moves_says_when_one_leaves_the_corner() {
    let mut page = Page::at("#puzzle=1127-0");
    assert_eq!(page.puzzle().unwrap().steps.len(), 3);
    page.solve();
    let (_, words) = text::ending(page.ending.as_ref().unwrap());
    assert!(words.contains("out of its corner"), "{words}");
}
