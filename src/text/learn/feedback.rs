//! The line below the board.

use coach::{Form, Point};
use course::Fault;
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
        Feedback::Wrong { direction, fault: found, par } => {
            sentences([fault(direction, found, par), t!(try_once_more)])
        }
        Feedback::LookAt(..) => t!(hint_tiles),
        Feedback::Swipe(direction) => t!(hint_move, direction = direction.name()),
        Feedback::Skipped => t!(skipped),
    }
}

/// Returns the coach's sentence on a move that has this fault, or lacks this merit.
pub(super) fn against(direction: Direction, point: Point) -> String {
    coach().point(point, Form::Lacking, direction).unwrap_or_default()
}

fn fault(played: Direction, fault: Fault, par: usize) -> String {
    let direction = played.name();
    match fault {
        Fault::LeavesCorner(tile) => against(played, Point::KeepsCorner(tile)),
        Fault::Shifts(tile) => t!(fault_shifts, direction = direction, tile = tile.to_string()),
        Fault::Jams(risk) => against(played, Point::Safer { better: 0, worse: risk }),
        Fault::Forces => t!(fault_forces, direction = direction),
        Fault::DeadEnd => t!(fault_dead_end, direction = direction),
        Fault::TooSlow(None) => t!(fault_too_slow, direction = direction, moves = par),
        Fault::TooSlow(Some(point)) | Fault::Coached(point) => against(played, point),
    }
}
