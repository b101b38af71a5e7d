//! The words of a lesson: a title, what this game showed, and what to do in the next game.

use std::fmt::{Display, Formatter, Result};

use catalogue::grouped;

use crate::{Habit, Lesson};

/// A player is praised for keeping the corner on at least this percentage of moves.
const FAITHFUL: u32 = 70;

fn times(count: usize) -> String {
    match count {
        1 => "once".into(),
        2 => "twice".into(),
        _ => format!("{count} times"),
    }
}

impl Habit {
    /// Returns the lesson's title, what the player did, and what to do instead.
    const fn words(self) -> [&'static str; 3] {
        match self {
            Self::NoCorner => [
                "Give your largest tile a corner",
                "lost ground with it out of a corner",
                "pick one corner, and use the two moves toward it whenever you can",
            ],
            Self::LeavesCorner => [
                "Keep your largest tile in its corner",
                "needlessly pulled it out",
                "check before each move that the corner will stay put",
            ],
            Self::BreaksRow => [
                "Keep your large tiles in order",
                "broke the order of your large tiles",
                "line them up from the corner, and never move away from that edge by choice",
            ],
            Self::LeavesRowOpen => [
                "Lock your corner with a full line",
                "left your corner open to a forced move",
                "fill the line that holds your largest tile, so that a third direction is safe",
            ],
            Self::TrapsTiles => [
                "Keep small tiles out from among large ones",
                "left a small tile walled in by large ones",
                "keep a free cell or a small neighbour beside each small tile",
            ],
            Self::SkipsMerges => [
                "Merge to keep room",
                "passed up a move that merged more or set up a merge",
                "take the move that frees the most cells, if it leaves your corner still",
            ],
            Self::TakesRisks => [
                "Slow down on a crowded board",
                "took a needless risk of jamming the board",
                "with two free cells or fewer, pick a move that leaves a pair to merge",
            ],
        }
    }
}

impl Lesson {
    pub const fn title(&self) -> &'static str {
        match self {
            Self::Change { habit, .. } => habit.words()[0],
            Self::Sound { .. } => "A sound game",
            Self::Scattered { .. } => "No one habit stands out",
        }
    }
}

/// Writes the sentences under the title. A move is numbered by the move count that the scoreboard
/// showed just before it was made.
impl Display for Lesson {
    fn fmt(&self, f: &mut Formatter<'_>) -> Result {
        match *self {
            Self::Change { habit, count, first } => {
                let [_, did, instruction] = habit.words();
                let when = if count == 1 { "at move" } else { "and it first hurt at move" };
                write!(
                    f,
                    "You {did} {}, {when} {}. Next game, {instruction}.",
                    times(count),
                    grouped(first as u64)
                )
            }
            Self::Sound { moves: 0, .. } => write!(f, "There is no move to judge yet."),
            Self::Sound { cornered: Some(percent @ FAITHFUL..), .. } => {
                write!(
                    f,
                    "You made no mistake, and kept your largest tile in a corner on {percent}% of moves."
                )
            }
            Self::Sound { .. } => {
                write!(f, "You made no mistake, and your moves kept nearly all of your chances.")
            }
            Self::Scattered { worst } => {
                write!(f, "Start with move {}, which cost most.", grouped(worst as u64))
            }
        }
    }
}
