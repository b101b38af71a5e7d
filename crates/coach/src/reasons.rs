//! Picks the weightiest fact about a move. The search chooses, and these only describe.

use engine::{Board, Direction, Spawn, Tile};
use serde::{Deserialize, Serialize};

use crate::facts::{Facts, cornered, losing_percent};

/// A merge of smaller tiles than this does not explain a mistake.
const SMALL: u32 = 8;
/// Merges from this tile up are worth naming before anything else about a safe move.
const BIG_MERGE: u32 = 32;

/// What sets the advised move apart.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub enum Reason {
    OnlyMove,
    OnlySafeMove,
    Merges(Tile),
    Corners(Tile),
    AloneKeepsCorner(Tile),
    KeepsCorner(Tile),
    LinesUp(Tile),
    /// It leaves this many free cells.
    MostRoom(usize),
    LooksBest,
}

/// What a mistake did that the better move would not have.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub enum Fault {
    /// The chance, in percent, of losing on the next tile.
    Risked(u32),
    Uncornered(Tile),
    Shifted(Tile),
    MissedCorner(Tile),
    MissedMerge(Tile),
    MissedLineUp(Tile),
    LessRoom {
        kept: usize,
        possible: usize,
    },
    LostTrials {
        lost: u32,
        better: Direction,
        better_lost: u32,
    },
}

/// Why a move decided much.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub enum Cause {
    Mistake {
        played: Direction,
        fault: Fault,
    },
    /// The new tile ended the game, and had this chance in percent of doing so.
    FatalTile(Spawn, u32),
    /// The new tile left only this move.
    ForcingTile(Spawn, Direction),
    BadTile(Spawn),
}

/// What sets `best` apart from the `others` that are open.
pub fn praise(best: &Facts, others: &[Facts]) -> Reason {
    if others.is_empty() {
        return Reason::OnlyMove;
    }
    if best.losing_percent() == 0 && others.iter().all(|other| other.losing_percent() > 0) {
        return Reason::OnlySafeMove;
    }
    if let Some(tile) = best.merges().filter(|tile| tile.value() >= BIG_MERGE) {
        return Reason::Merges(tile);
    }
    if let Some(tile) = best.corners() {
        return Reason::Corners(tile);
    }
    let keeps = cornered(best.slide.before).filter(|_| best.uncorners().is_none());
    if let Some(tile) = keeps.filter(|_| others.iter().all(|other| other.uncorners().is_some())) {
        return Reason::AloneKeepsCorner(tile);
    }
    if let Some(tile) = best.lines_up().filter(|&tile| Some(tile) > best.merges()) {
        return Reason::LinesUp(tile);
    }
    if others.iter().all(|other| other.room() < best.room()) {
        return Reason::MostRoom(best.room());
    }
    best.merges().map(Reason::Merges).or(keeps.map(Reason::KeepsCorner)).unwrap_or(Reason::LooksBest)
}

/// `lost` is how many playouts were lost after `played`, and after `better`.
pub fn blame(played: &Facts, better: &Facts, lost: (u32, u32)) -> Fault {
    if played.losing_percent() > better.losing_percent() {
        return Fault::Risked(played.losing_percent());
    }
    if let Some(tile) = played.uncorners().filter(|_| better.uncorners().is_none()) {
        return Fault::Uncornered(tile);
    }
    if let Some(tile) = played.shifts().filter(|&tile| Some(tile) > better.shifts().max(better.merges())) {
        return Fault::Shifted(tile);
    }
    if let Some(tile) = better.corners().filter(|_| played.corners().is_none()) {
        return Fault::MissedCorner(tile);
    }
    if let Some(tile) = better.merges().filter(|&tile| Some(tile) > played.merges() && tile.value() >= SMALL)
    {
        return Fault::MissedMerge(tile);
    }
    if let Some(tile) = better.lines_up().filter(|&tile| Some(tile) > played.lines_up().max(played.merges()))
    {
        return Fault::MissedLineUp(tile);
    }
    if played.room() < better.room() {
        return Fault::LessRoom { kept: played.room(), possible: better.room() };
    }
    Fault::LostTrials { lost: lost.0, better: better.slide.direction, better_lost: lost.1 }
}

/// What the new tile did, between the board `after` a slide and the `next` one.
pub fn misfortune(after: Board, next: Board) -> Option<Cause> {
    let spawn =
        next.tiles().map(|(cell, tile)| Spawn { cell, tile }).find(|spawn| after[spawn.cell].is_none())?;
    let open: Vec<Direction> = next.open_directions().collect();
    Some(match open[..] {
        [] => Cause::FatalTile(spawn, losing_percent(after)),
        [only] => Cause::ForcingTile(spawn, only),
        _ => Cause::BadTile(spawn),
    })
}
