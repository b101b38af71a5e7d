//! The words for a move that was made, and for the tile that followed it.

use std::fmt::{Display, Formatter, Result};

use engine::Spawn;

use super::{chance, free_cells};
use crate::{BadLuck, Harm, Point, Verdict, percent};

/// Returns what the worse move did, as a phrase that follows "Moving up". No phrase starts with the
/// verb "left", to avoid "Moving left left …".
fn fault(point: Point) -> String {
    match point {
        Point::Safer { worse, .. } => format!("took {} of losing at once", chance(worse)),
        Point::Lasts { better, worse } => {
            format!("cut the chance of lasting five more moves from {better}% to {worse}%")
        }
        Point::KeepsCorner(tile) => format!("pulled {tile} out of its corner"),
        Point::RegainsCorner(tile) => format!("missed the chance to bring {tile} to its corner"),
        Point::ReachesCorner(tile) => format!("missed the chance to bring {tile} to a corner"),
        Point::NearsCorner { tile, better, worse } => {
            format!("cut the chance of cornering {tile} next move from {better}% to {worse}%")
        }
        Point::TowardCorner(tile) => format!("ended with {tile} further from its corner"),
        Point::AvoidsForcedMove { tile, worse, .. } => {
            format!("ran {} that {tile} is forced out of its corner", chance(worse))
        }
        Point::KeepsRow { tile, corner } => format!("pulled {tile} out of line with {corner}"),
        Point::LocksRow(tile) => {
            format!("missed a full line, which would have locked {tile} in its corner")
        }
        Point::Chain { first, last } => format!("missed the chance to line up {first} down to {last}"),
        Point::AvoidsTrap(tile) => format!("trapped the {tile} among large tiles"),
        Point::Frees(tile) => format!("missed the chance to free the trapped {tile}"),
        Point::Merges(tile) => format!("missed the chance to merge two {tile}s"),
        Point::LinesUp(tile) => format!("missed the chance to have two {tile}s side by side"),
        Point::Room { better, worse } => {
            format!("kept {} where it could have kept {better}", free_cells(worse))
        }
        Point::OrderedLines { better, worse } => {
            format!("kept {worse} of the 8 lines in order of size, rather than {better}")
        }
        Point::LikeWithLike => "put tiles of very different sizes side by side".into(),
        Point::RoomAhead => "gave the next move less to merge".into(),
    }
}

/// Returns a sentence that says what was wrong with a move that lowered the odds.
pub fn blame(verdict: &Verdict) -> String {
    let harm = verdict.fault.map(|reason| fault(reason.point)).unwrap_or_else(|| {
        let [best, own] = [verdict.best, verdict.played]
            .map(|direction| percent(verdict.odds.of(direction).unwrap_or(0.0)));
        format!("cut the chance to make {} from {best}% to {own}%", verdict.odds.goal)
    });
    format!("Moving {} {harm}.", verdict.played.name())
}

impl Display for BadLuck {
    fn fmt(&self, f: &mut Formatter<'_>) -> Result {
        let Spawn { cell, tile } = self.spawn;
        write!(f, "A {tile} landed at row {}, column {}", cell.row() + 1, cell.column() + 1)?;
        match self.harm {
            Harm::Fatal(percent) => write!(f, " and ended the game: {}.", chance(percent)),
            Harm::Forcing(only) => write!(f, " and left {} as the only move.", only.name()),
            Harm::Awkward => write!(f, ", which was far worse than most tiles would have been."),
        }
    }
}
