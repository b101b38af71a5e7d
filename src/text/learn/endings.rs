//! The end of a lesson, a puzzle or a streak.

use coach::Form;
use course::Step;
use engine::{Board, Direction};

use super::feedback::against;
use super::tasks::theme_name;
use crate::model::learn::{Daily, Ending, Shared};
use crate::text::{coach, date, sentences, t};

/// Returns the dialog's heading, and the sentences under it.
pub fn ending(ending: &Ending) -> (String, String) {
    match ending {
        Ending::Lesson { stars } => (t!(lesson_done), t!(stars_earned, stars = *stars)),
        Ending::Puzzle { theme, board, step } => {
            // A fault that only repeats the merit would say nothing new.
            let rival = step.faults.iter().find(|&&(_, fault)| fault != step.merit.point);
            let words = sentences([
                answer(*board, step),
                rival.map(|&(way, fault)| against(way, fault)).unwrap_or_default(),
            ]);
            (t!(puzzle_done, theme = theme_name(*theme)), words)
        }
        Ending::Streak { solved, is_best, wrong, board, step } => {
            let heading =
                if *is_best { t!(streak_best, solved = *solved) } else { t!(streak_over, solved = *solved) };
            (heading, sentences([fault(step, *wrong), answer(*board, step)]))
        }
    }
}

/// Other puzzles fault a move for leaving the corner, so an answer that does must say so.
fn answer(board: Board, step: &Step) -> String {
    let is_cornered =
        |tiles: Board| tiles.tiles().any(|(cell, tile)| cell.is_corner() && Some(tile) >= board.largest());
    let leaves =
        is_cornered(board) && board.slide(step.answer).is_some_and(|slide| !is_cornered(slide.board));
    let aside = board.largest().filter(|_| leaves).map(|tile| t!(worth_the_corner, tile = tile.to_string()));
    sentences([coach().point(step.merit.point, Form::Hint, step.answer), aside].into_iter().flatten())
}

fn fault(step: &Step, wrong: Direction) -> String {
    step.faults
        .iter()
        .find(|&&(way, _)| way == wrong)
        .map(|&(_, point)| against(wrong, point))
        .unwrap_or_default()
}

pub fn shared(shared: Shared) -> String {
    match shared {
        Shared::Streak(solved) => t!(shared_streak, solved = solved),
        Shared::Daily(day, Daily::Clean) => t!(shared_daily_clean, day = date(day)),
        Shared::Daily(day, _) => t!(shared_daily_helped, day = date(day)),
    }
}
