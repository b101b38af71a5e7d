use engine::Direction;

use super::goal::Goal;

#[derive(Clone, Copy, Debug)]
pub enum DrillMsg {
    /// Drills the board on show.
    Start,
    Move(Direction),
    Undo,
    TryAgain,
    /// Goes on with the try that was left.
    BringBack,
    SetGoal(Goal),
    ToggleCoach,
    CopyLink,
    ReviewTry,
    /// Returns from the review of a try.
    BackToDrill,
}
