//! Every sentence that the coach says. They are in this crate because [`Hint`] offers them as text.

use std::fmt::{Display, Formatter, Result};

use engine::{Direction, Spawn};

use crate::playouts::{GAMES, MOVES};
use crate::{Advice, Cause, Fault, Hint, Reason};

fn free_cells(count: usize) -> String {
    match count {
        0 => "no free cell".into(),
        1 => "1 free cell".into(),
        _ => format!("{count} free cells"),
    }
}

fn landed(Spawn { cell, tile }: Spawn) -> String {
    format!("A {tile} landed at row {}, column {}", cell.row() + 1, cell.column() + 1)
}

fn advise(
    f: &mut Formatter<'_>,
    best: Direction,
    reason: &dyn Display,
    dangers: &[(Direction, u32)],
) -> Result {
    write!(f, "Move {}. {reason}", best.name())?;
    dangers.iter().try_for_each(|(direction, percent)| {
        write!(f, " Moving {} has a {percent}% chance of ending the game.", direction.name())
    })
}

impl Display for Advice {
    fn fmt(&self, f: &mut Formatter<'_>) -> Result {
        advise(f, self.direction, &self.reason, &self.dangers)
    }
}

impl Display for Hint {
    fn fmt(&self, f: &mut Formatter<'_>) -> Result {
        advise(f, self.direction, &self.reason, &self.dangers)
    }
}

impl Display for Reason {
    fn fmt(&self, f: &mut Formatter<'_>) -> Result {
        match *self {
            Self::OnlyMove => write!(f, "It is the only move."),
            Self::OnlySafeMove => write!(f, "It is the only move that cannot lose on the next tile."),
            Self::Merges(tile) => write!(f, "It merges two {tile}s."),
            Self::Corners(tile) => write!(f, "It brings {tile} into a corner."),
            Self::AloneKeepsCorner(tile) => write!(f, "It is the only move that keeps {tile} in a corner."),
            Self::KeepsCorner(tile) => write!(f, "It keeps {tile} in a corner."),
            Self::LinesUp(tile) => write!(f, "It lines up two {tile}s."),
            Self::MostRoom(cells) => write!(f, "It leaves the most room: {}.", free_cells(cells)),
            Self::LooksBest => write!(f, "It came out best when the coach looked ahead."),
        }
    }
}

impl Display for Fault {
    fn fmt(&self, f: &mut Formatter<'_>) -> Result {
        match *self {
            Self::Risked(percent) => write!(f, "took a {percent}% chance of losing at once"),
            Self::Uncornered(tile) => write!(f, "pulled {tile} out of its corner"),
            Self::Shifted(tile) => write!(f, "shifted {tile}, which could have stayed in place"),
            Self::MissedCorner(tile) => write!(f, "missed the chance to bring {tile} into a corner"),
            Self::MissedMerge(tile) => write!(f, "missed the chance to merge two {tile}s"),
            Self::MissedLineUp(tile) => write!(f, "missed the chance to line up two {tile}s"),
            Self::LessRoom { kept, possible } => {
                write!(f, "kept {} where it could have kept {possible}", free_cells(kept))
            }
            Self::LostTrials { lost, better, better_lost } => write!(
                f,
                "lost {lost} of {GAMES} trial games within {MOVES} moves. Moving {} lost {better_lost}",
                better.name()
            ),
        }
    }
}

impl Display for Cause {
    fn fmt(&self, f: &mut Formatter<'_>) -> Result {
        match *self {
            Self::Mistake { played, fault } => write!(f, "Moving {} {fault}.", played.name()),
            Self::FatalTile(spawn, percent) => {
                write!(f, "{} and ended the game: a {percent}% chance.", landed(spawn))
            }
            Self::ForcingTile(spawn, only) => {
                write!(f, "{} and left {} as the only move.", landed(spawn), only.name())
            }
            Self::BadTile(spawn) => {
                write!(f, "{}, which was far worse than most tiles would have been.", landed(spawn))
            }
        }
    }
}
