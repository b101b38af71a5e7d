//! Checks the shipped puzzles by the rules alone. `lab check-puzzles` tests their answers on whole games.

use std::collections::HashSet;

use coach::board::losing_percent;
use coach::explain::Point;
use course::{Course, Orientation, Puzzle, Reply, Task, Theme};
use engine::Direction::{self, Down, Left, Right, Up};
use engine::{Board, Cell, Tile};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

fn puzzles() -> Vec<Puzzle> {
    Course::shipped().unwrap().puzzles
}

#[test]
fn there_are_enough_of_each_kind_from_easy_to_hard() {
    let puzzles = puzzles();
    assert!(HashSet::<Board>::from_iter(puzzles.iter().map(|puzzle| puzzle.board)).len() >= 1000);
    assert!(puzzles.is_sorted_by_key(|puzzle| puzzle.difficulty));
    for theme in Theme::ALL {
        assert!(puzzles.iter().filter(|puzzle| puzzle.theme == theme).count() >= 40, "{theme:?}");
    }
    for length in 1..=3 {
        assert!(puzzles.iter().filter(|puzzle| puzzle.length() == length).count() >= 10, "{length}");
    }
}

#[test]
fn in_every_corner_one_of_three_or_more_open_moves_is_right() {
    for puzzle in puzzles().iter().flat_map(|puzzle| Orientation::all().map(|way| puzzle.turned(way))) {
        let mut place = puzzle.start();
        while let Some(hint) = puzzle.hint(place) {
            let replies =
                Vec::from_iter(Direction::ALL.into_iter().filter_map(|way| puzzle.reply(place, way)));
            let right = Vec::from_iter(replies.iter().filter_map(|reply| match reply {
                Reply::Right(turn) => Some(*turn),
                Reply::Wrong(_) => None,
            }));
            assert!(replies.len() >= 3 && right.len() == 1, "{}", place.board);
            assert_eq!(right[0].slide.direction, hint.direction);
            assert!(right[0].slide.board.with(right[0].spawn).is_some());
            assert!(hint.cells.iter().all(|cell| place.board[cell].is_some()));
            place = place.after(right[0]);
        }
        assert_eq!(place.made, puzzle.length());
    }
}

#[test]
fn what_an_explanation_says_of_merges_risks_and_freed_tiles_is_true() {
    for puzzle in puzzles() {
        for (board, step) in puzzle.line() {
            let slide = |direction| board.slide(direction).unwrap();
            let merges =
                |direction, tile| slide(direction).paths().any(|path| path.merged && path.tile == tile);
            if let Point::Merges(tile) = step.merit.point {
                assert!(merges(step.answer, tile), "{board}");
            }
            for &(wrong, fault) in &step.faults {
                match fault.point {
                    Point::Merges(tile) => {
                        assert!(merges(step.answer, tile) && !merges(wrong, tile), "{board}")
                    }
                    Point::Safer { worse, .. } => {
                        assert_eq!(losing_percent(slide(wrong).board), worse, "{board}")
                    }
                    Point::Frees(_) => {
                        let (answer, from) = (slide(step.answer), fault.cells.iter().next().unwrap());
                        let to = answer.path_from(from).unwrap().to;
                        assert!(to.neighbours().any(|near| answer.board[near] <= answer.board[to]), "{board}")
                    }
                    _ => {}
                }
            }
        }
    }
}

#[test]
fn neither_the_corner_habit_nor_greed_solves_more_than_four_in_ten() {
    let by_habit = |board: Board| [Down, Left, Right, Up].into_iter().find(|&way| board.slide(way).is_some());
    let by_greed = |board: Board| {
        [Up, Right, Left, Down].into_iter().max_by_key(|&way| board.slide(way).map(|slide| slide.points))
    };
    let puzzles = puzzles();
    for way in Orientation::all() {
        for choose in [&by_habit as &dyn Fn(Board) -> Option<Direction>, &by_greed] {
            let solves = |puzzle: &&Puzzle| {
                puzzle.turned(way).line().all(|(board, step)| choose(board) == Some(step.answer))
            };
            assert!(10 * puzzles.iter().filter(solves).count() <= 4 * puzzles.len(), "{way:?}");
        }
    }
}

/// Golden data: a link names a puzzle by its number, so released puzzles never change or move.
#[test]
fn released_puzzles_keep_their_numbers() {
    let mut sum = 0_u64;
    for puzzle in &puzzles()[..1200] {
        for (board, step) in puzzle.line() {
            sum = board
                .code()
                .bytes()
                .chain([step.answer as u8])
                .fold(sum, |sum, byte| sum.wrapping_mul(31).wrapping_add(byte.into()));
        }
    }
    assert_eq!(sum, 11_067_312_404_685_013_907);
}

#[test]
fn the_page_carries_the_whole_course() {
    let course = Course::shipped().unwrap();
    let text = course.to_text();
    assert!(text.len() < 150_000, "the page's data has grown to {} B", text.len());
    assert_eq!(Course::from_text(&text[..text.len() - 8]), None);
    assert_eq!(Course::from_text(&text), Some(course));
}

/// Golden data: links hold these numbers.
#[test]
fn orientations_keep_their_numbers() {
    let moved = Orientation::all().map(|way| way.cell(Cell::at(0, 1).unwrap()).index());
    assert_eq!(Vec::from_iter(moved), [1, 2, 13, 14, 4, 7, 8, 11]);
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn a_turned_move_on_a_turned_board_gives_the_turned_result(exponents: [u8; 16], number: u32) {
        let (mut board, way) = (Board::default(), Orientation::new(number));
        Cell::all().for_each(|cell| board[cell] = Tile::from_exponent(exponents[cell.index()] % 4));
        for direction in Direction::ALL {
            let turned = way.board(board).slide(way.direction(direction)).map(|slide| slide.board);
            prop_assert_eq!(turned, board.slide(direction).map(|slide| way.board(slide.board)));
        }
    }
}
