//! The end of a lesson, a puzzle or a streak.

use coach::words::Form;
use course::{Puzzle, Step, Theme};
use engine::{Board, Direction};

use super::feedback::against;
use super::tasks::theme_name;
use crate::model::learn::{Daily, Ending, Shared};
use crate::text::{coach, date, sentences, t};

/// Returns the dialog's heading, and the sentences under it.
pub fn ending(ending: &Ending) -> (String, String) {
    match ending {
        Ending::Lesson { stars } => (t!(lesson_done), t!(stars_earned, stars = *stars)),
        Ending::Puzzle(puzzle) => (t!(puzzle_done, theme = theme_name(puzzle.theme)), solution(puzzle)),
        Ending::Streak { solved, is_best, wrong, board, step } => {
            let heading =
                if *is_best { t!(streak_best, solved = *solved) } else { t!(streak_over, solved = *solved) };
            (
                heading,
                sentences([
                    fault(step, *wrong),
                    answer(step),
                    leaving_corner(*board, step).unwrap_or_default(),
                ]),
            )
        }
    }
}

/// Explains a single move fully, and each of several in one sentence.
fn solution(puzzle: &Puzzle) -> String {
    let [step] = &puzzle.steps[..] else {
        return sentences(puzzle.line().enumerate().flat_map(|(at, (board, step))| {
            let numbered = t!(puzzle_step, number = at + 1, words = answer(step));
            [numbered, leaving_corner(board, step).unwrap_or_default()]
        }));
    };
    let broken_rule = (puzzle.theme == Theme::BreakRule).then(|| t!(rule_is_broken));
    // A fault that only repeats the merit would say nothing new.
    let rival = step.faults.iter().find(|(_, fault)| fault.point != step.merit.point);
    let rival = rival.map(|&(way, fault)| against(way, fault.point));
    sentences(
        [Some(answer(step)), leaving_corner(puzzle.board, step).or(broken_rule), rival].into_iter().flatten(),
    )
}

fn answer(step: &Step) -> String {
    coach().point(step.merit.point, Form::Hint, step.answer).unwrap_or_default()
}

/// Other puzzles fault a move for leaving the corner, so an answer that does must say so.
fn leaving_corner(board: Board, step: &Step) -> Option<String> {
    let is_cornered =
        |tiles: Board| tiles.tiles().any(|(cell, tile)| cell.is_corner() && Some(tile) >= board.largest());
    let leaves =
        is_cornered(board) && board.slide(step.answer).is_some_and(|slide| !is_cornered(slide.board));
    board.largest().filter(|_| leaves).map(|tile| t!(worth_the_corner, tile = tile.to_string()))
}

fn fault(step: &Step, wrong: Direction) -> String {
    step.fault(wrong).map(|fault| against(wrong, fault.point)).unwrap_or_default()
}

pub fn shared(shared: Shared) -> String {
    match shared {
        Shared::Streak(solved) => t!(shared_streak, solved = solved),
        Shared::Daily(day, Daily::Clean) => t!(shared_daily_clean, day = date(day)),
        Shared::Daily(day, _) => t!(shared_daily_helped, day = date(day)),
    }
}
