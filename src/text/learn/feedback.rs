//! The line below the board.

use coach::explain::Point;
use coach::words::Form;
use course::{Fault, Shortfall};
use engine::Direction;

use super::tasks::of_lesson;
use crate::model::learn::Feedback;
use crate::text::{coach, sentences, t};

pub fn feedback(feedback: &Feedback) -> String {
    match *feedback {
        Feedback::Nothing => String::new(),
        Feedback::Caption(ref id) => of_lesson(id, "caption"),
        Feedback::Right { direction, merit, is_last } => {
            let merit = merit.and_then(|point| coach().point(point, Form::First, direction));
            sentences([if is_last { t!(correct) } else { t!(right_so_far) }, merit.unwrap_or_default()])
        }
        Feedback::Wrong { direction, fault: found, is_last, plays_on } => {
            let is_slow = matches!(found, Fault::TooSlow(shortfall) if shortfall != Shortfall::Late);
            let too_few = (is_slow && !is_last).then(|| t!(too_few_moves));
            let next = if plays_on { t!(watch_what_follows) } else { t!(try_once_more) };
            sentences([fault(direction, found), too_few.unwrap_or_default(), next])
        }
        Feedback::Blocked(direction) => t!(nothing_slides, direction = direction.name()),
        Feedback::LookAt(cells, _) => t!(hint_tiles, tiles = cells.iter().count()),
        Feedback::Swipe(direction) => t!(hint_move, direction = direction.name()),
        Feedback::Skipped => t!(skipped),
    }
}

/// Returns the coach's sentence on a move that has this fault, or lacks this merit.
pub(super) fn against(direction: Direction, point: Point) -> String {
    coach().point(point, Form::Lacking, direction).unwrap_or_default()
}

fn fault(played: Direction, fault: Fault) -> String {
    let direction = played.name();
    match fault {
        Fault::LeavesCorner(tile) => against(played, Point::KeepsCorner(tile)),
        Fault::Shifts(tile) => t!(fault_shifts, direction = direction, tile = tile.to_string()),
        Fault::Jams(risk) => against(played, Point::Safer { better: 0, worse: risk }),
        Fault::Forces => t!(fault_forces, direction = direction),
        Fault::DeadEnd => t!(fault_dead_end, direction = direction),
        Fault::Coached(point) | Fault::TooSlow(Shortfall::Misses(point)) => against(played, point),
        Fault::TooSlow(Shortfall::CornerTaken(tile)) => {
            t!(fault_corner_taken, direction = direction, tile = tile.to_string())
        }
        Fault::TooSlow(Shortfall::RowHasPair) => t!(fault_row_has_pair, direction = direction),
        Fault::TooSlow(Shortfall::RowHasGap) => t!(fault_row_has_gap, direction = direction),
        Fault::TooSlow(Shortfall::Misplaced(tile)) => {
            t!(fault_misplaced, direction = direction, tile = tile.to_string())
        }
        Fault::TooSlow(Shortfall::FewerPairs(pairs)) => {
            t!(fault_fewer_pairs, direction = direction, pairs = pairs)
        }
        Fault::TooSlow(Shortfall::Late) => t!(fault_late, direction = direction),
    }
}
