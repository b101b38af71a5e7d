//! Puts the weightiest fact about a move into words. The search chooses, and these only describe.

use engine::{Board, Direction, Spawn};

use crate::facts::{Facts, cornered, losing_percent};
use crate::playouts::{GAMES, MOVES};

/// A merge of smaller tiles than this does not explain a mistake.
const SMALL: u32 = 8;
/// Merges from this tile up are worth naming before anything else about a safe move.
const BIG_MERGE: u32 = 32;

fn cells(count: usize) -> String {
    match count {
        0 => "no free cell".into(),
        1 => "1 free cell".into(),
        _ => format!("{count} free cells"),
    }
}

/// What sets `best` apart from the `others` that are open.
pub fn praise(best: &Facts, others: &[Facts]) -> String {
    if others.is_empty() {
        return "It is the only move.".into();
    }
    if best.losing_percent() == 0 && others.iter().all(|other| other.losing_percent() > 0) {
        return "It is the only move that cannot lose on the next tile.".into();
    }
    if let Some(tile) = best.merges().filter(|tile| tile.value() >= BIG_MERGE) {
        return format!("It merges two {tile}s.");
    }
    if let Some(tile) = best.corners() {
        return format!("It brings {tile} into a corner.");
    }
    let keeps = cornered(best.slide.before).filter(|_| best.uncorners().is_none());
    if let Some(tile) = keeps.filter(|_| others.iter().all(|other| other.uncorners().is_some())) {
        return format!("It is the only move that keeps {tile} in a corner.");
    }
    if let Some(tile) = best.lines_up().filter(|&tile| Some(tile) > best.merges()) {
        return format!("It lines up two {tile}s.");
    }
    if others.iter().all(|other| other.room() < best.room()) {
        return format!("It leaves the most room: {}.", cells(best.room()));
    }
    if let Some(tile) = best.merges() {
        return format!("It merges two {tile}s.");
    }
    match keeps {
        Some(tile) => format!("It keeps {tile} in a corner."),
        None => "It came out best when the coach looked ahead.".into(),
    }
}

/// What `played` did that `better` would not have. `lost` is how many playouts each of them lost.
pub fn blame(played: &Facts, better: &Facts, lost: (u32, u32)) -> String {
    let fault = fault(played, better).unwrap_or_else(|| {
        let (lost, lost_otherwise) = lost;
        format!(
            "lost {lost} of {GAMES} trial games within {MOVES} moves. Moving {} lost {lost_otherwise}",
            better.name()
        )
    });
    format!("Moving {} {fault}.", played.name())
}

fn fault(played: &Facts, better: &Facts) -> Option<String> {
    if played.losing_percent() > better.losing_percent() {
        return Some(format!("took a {}% chance of losing at once", played.losing_percent()));
    }
    if let Some(tile) = played.uncorners().filter(|_| better.uncorners().is_none()) {
        return Some(format!("pulled {tile} out of its corner"));
    }
    if let Some(tile) = played.shifts().filter(|&tile| Some(tile) > better.shifts().max(better.merges())) {
        return Some(format!("shifted {tile}, which could have stayed in place"));
    }
    if let Some(tile) = better.corners().filter(|_| played.corners().is_none()) {
        return Some(format!("missed the chance to bring {tile} into a corner"));
    }
    if let Some(tile) = better.merges().filter(|&tile| Some(tile) > played.merges() && tile.value() >= SMALL)
    {
        return Some(format!("missed the chance to merge two {tile}s"));
    }
    if let Some(tile) = better.lines_up().filter(|&tile| Some(tile) > played.lines_up().max(played.merges()))
    {
        return Some(format!("missed the chance to line up two {tile}s"));
    }
    (played.room() < better.room())
        .then(|| format!("kept {} where it could have kept {}", cells(played.room()), better.room()))
}

/// What the new tile did, between the board `after` a slide and the `next` one.
pub fn misfortune(after: Board, next: Board) -> Option<String> {
    let Spawn { cell, tile } =
        next.tiles().map(|(cell, tile)| Spawn { cell, tile }).find(|spawn| after[spawn.cell].is_none())?;
    let landed = format!("A {tile} landed at row {}, column {}", cell.row() + 1, cell.column() + 1);
    let open: Vec<Direction> = next.open_directions().collect();
    Some(match open[..] {
        [] => format!("{landed} and ended the game: a {}% chance.", losing_percent(after)),
        [only] => format!("{landed} and left {} as the only move.", only.name()),
        _ => format!("{landed}, which was far worse than most tiles would have been."),
    })
}
