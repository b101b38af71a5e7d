//! What a move does well, as facts that a player can check on the board.

use std::cmp::Reverse;

use engine::{Board, Cell, Cells, Tile};

use super::reason::{Point, Reason};
use crate::board::{Edge, Facts, LARGE, large_top, trapped};

/// A move clears a way to the corner if it gives at least the first chance of getting there next move.
/// It fails to if it gives less than the second.
const WAY_HOME: (f32, f32) = (0.7, 0.3);

/// A tile is glad of a neighbour of one of this many sizes, from its own upward.
const NEAR_SIZES: usize = 3;

/// The least [`weight`] of a merit that concerns the corner or makes a new largest tile, of one that
/// leads toward a corner, of one that concerns a large tile, and of one that is more than a trifle.
pub const MAJOR: u32 = 50;
pub const TOWARD_CORNER: u32 = 48;
pub const NOTABLE: u32 = 46;
pub const MINOR: u32 = 21;

/// Returns the merits of a move, the most important first.
pub fn of(facts: &Facts) -> Vec<Reason> {
    let slide = facts.slide;
    let mut sizes = Vec::from_iter(Tile::all().filter(|&tile| Some(tile) <= slide.board.largest()));
    sizes.reverse();
    let mut points: Vec<Point> = corner_points(facts);
    points.extend(large_top(slide.board).map(Point::LocksRow));
    for &tile in &sizes {
        points.extend([Point::Merges(tile), Point::LinesUp(tile), Point::Beside(tile)]);
        let larger = || Tile::all().filter(|&other| other >= tile);
        points.extend(larger().take(NEAR_SIZES).map(|other| Point::Joins { tile, other }));
        if slide.merges().any(|(_, made)| Some(made) == tile.doubled()) {
            points.extend(larger().skip(1).map(|other| Point::MergesBeside { tile, other }));
        }
    }
    points.extend(Some(slide.merges().count()).filter(|&pairs| pairs > 1).map(Point::MergesPairs));
    points.extend(largest_moved(facts).filter(|tile| tile.value() < LARGE).map(Point::MovesOnly));
    points.extend(slide.before.largest().map(Point::Gathers));

    let mut merits = Vec::from_iter(points.into_iter().filter_map(|point| marked(point, facts)));
    if let Some(corner) = facts.cornered().filter(|_| facts.ends_home()) {
        let in_row = |cell| {
            Some(Reason::new(
                Point::KeepsRow { tile: slide.before[cell]?, corner },
                [cell, facts.home.corner()],
            ))
        };
        merits.extend(facts.row().into_iter().filter_map(in_row));
    }
    let walled = |cell| Some(Reason::new(Point::Frees(slide.before[cell]?), [cell]));
    merits.extend(trapped(slide.before).into_iter().filter_map(walled));
    merits.retain(|&merit| holds(merit, facts));
    merits.sort_by_key(|merit| Reverse(weight(merit.point, slide.before)));
    merits
}

fn corner_points(facts: &Facts) -> Vec<Point> {
    let Some(tile) = large_top(facts.slide.before) else { return Vec::new() };
    let after = facts.slide.board;
    if after.largest() > Some(tile) {
        vec![Point::MergesInCorner(tile)]
    } else if facts.cornered().is_some() {
        vec![Point::KeepsCorner(tile), Point::OnEdge(tile)]
    } else if in_corner(after, tile) {
        vec![Point::RegainsCorner(tile)]
    } else {
        let nears = (facts.next.way_home >= WAY_HOME.0).then_some(Point::ClearsWayToCorner(tile));
        nears.into_iter().chain([Point::OnEdge(tile)]).collect()
    }
}

/// Ranks the kinds of merit.
pub fn weight(point: Point, board: Board) -> u32 {
    let size = |tile: Tile| u32::from(tile.exponent());
    match point {
        Point::MergesInCorner(_) => 90,
        Point::Merges(tile) if Some(tile) == large_top(board) => 80,
        Point::KeepsCorner(_) | Point::RegainsCorner(_) => 70,
        Point::KeepsRow { .. } => 60,
        Point::ClearsWayToCorner(_) => 49,
        Point::OnEdge(_) => 48,
        Point::Merges(tile) if tile.value() >= LARGE => 47,
        Point::LinesUp(tile) if tile.value() >= LARGE => 46,
        Point::LocksRow(_) => 45,
        Point::Merges(tile) => 3 * size(tile) + 20,
        Point::MergesPairs(_) => 31,
        Point::Frees(_) => 30,
        Point::LinesUp(tile) => 3 * size(tile) + 18,
        Point::Beside(tile) => 3 * size(tile).min(5) + 12,
        Point::MovesOnly(_) => 13,
        Point::Joins { tile, other } if tile == other => 11,
        Point::MergesBeside { .. } => 10,
        Point::Joins { tile, other } => 10 + size(tile) - size(other),
        _ => 0,
    }
}

/// Returns whether the sentence for `merit` is true of a move.
pub fn holds(Reason { point, cells }: Reason, facts: &Facts) -> bool {
    let (slide, after) = (facts.slide, facts.slide.board);
    let merged = |tile: Tile| slide.merges().filter(move |&(_, made)| Some(made) == tile.doubled());
    let cells_of =
        |tile: Tile| slide.before.tiles().filter(move |&(_, own)| own == tile).map(|(cell, _)| cell);
    match point {
        Point::MergesInCorner(tile) => merged(tile).any(|(cell, _)| cell.is_corner()),
        Point::KeepsCorner(tile) => cells_of(tile).any(|cell| cell.is_corner() && after[cell] >= Some(tile)),
        Point::RegainsCorner(tile) => in_corner(after, tile),
        Point::ClearsWayToCorner(tile) => facts.next.way_home >= WAY_HOME.1 || in_corner(after, tile),
        Point::OnEdge(tile) => {
            slide.paths().any(|path| path.tile == tile && path.to.neighbours().count() < 4)
        }
        Point::KeepsRow { tile, .. } => {
            let row = Edge::of(cells);
            let is_in_row = |cell: Cell| row.is_some_and(|edge| edge.holds(cell));
            slide.paths().all(|path| path.tile != tile || !is_in_row(path.from) || is_in_row(path.to))
        }
        Point::LocksRow(_) => facts.home.is_locked(after),
        Point::Frees(_) => cells.after(&slide).iter().all(|cell| !trapped(after).contains(&cell)),
        Point::Merges(tile) => merged(tile).next().is_some(),
        Point::MergesPairs(pairs) => slide.merges().count() >= pairs,
        // Merging a pair is as good as keeping it.
        Point::LinesUp(tile) => {
            neighbours(after, tile, Some(tile)).is_some()
                || (neighbours(slide.before, tile, Some(tile)).is_some() && merged(tile).next().is_some())
        }
        Point::Beside(tile) => neighbours(after, tile, tile.doubled()).is_some(),
        Point::Joins { tile, other } => joined(facts, tile, other).is_some(),
        Point::MergesBeside { tile, other } => merged_beside(facts, tile, other).is_some(),
        Point::MovesOnly(tile) => largest_moved(facts) <= Some(tile),
        Point::Gathers(tile) => cells_of(tile).all(|cell| Edge(slide.direction).holds(cell)),
        _ => false,
    }
}

/// Adds the cells of the tiles that a point names, as they stand before the move.
fn marked(point: Point, facts: &Facts) -> Option<Reason> {
    let slide = facts.slide;
    let from = |is_named: &dyn Fn(Tile, bool) -> bool| -> Cells {
        slide.paths().filter(|path| is_named(path.tile, path.merged)).map(|path| path.from).collect()
    };
    let cells = match point {
        Point::MergesInCorner(tile) | Point::Merges(tile) => from(&|own, merged| merged && own == tile),
        Point::MergesPairs(_) => from(&|_, merged| merged),
        Point::KeepsCorner(_) => Cells::from_iter([facts.home.corner()]),
        Point::LocksRow(_) => facts.sources(&facts.home.0),
        Point::LinesUp(tile) => facts.sources(&neighbours(slide.board, tile, Some(tile))?),
        Point::Beside(tile) => facts.sources(&neighbours(slide.board, tile, tile.doubled())?),
        Point::Joins { tile, other } => facts.sources(&joined(facts, tile, other)?),
        Point::MergesBeside { tile, other } => facts.sources(&merged_beside(facts, tile, other)?),
        Point::MovesOnly(tile) => slide
            .paths()
            .filter(|path| path.tile == tile && path.from != path.to)
            .map(|path| path.from)
            .collect(),
        _ => from(&|own, _| Some(own) == slide.before.largest()),
    };
    // A sentence must name a tile that is on the board already.
    let is_seen = |tile: Option<Tile>| cells.iter().any(|cell| slide.before[cell] == tile);
    match point {
        Point::LinesUp(tile) | Point::LocksRow(tile) if !is_seen(Some(tile)) => None,
        Point::MovesOnly(tile) if slide.before.largest() == Some(tile) => None,
        Point::Beside(tile) if !is_seen(tile.doubled()) => None,
        Point::Joins { other, .. } | Point::MergesBeside { other, .. } if !is_seen(Some(other)) => None,
        _ => Some(Reason { point, cells }),
    }
}

fn largest_moved(facts: &Facts) -> Option<Tile> {
    facts.slide.paths().filter(|path| path.from != path.to).map(|path| path.tile).max()
}

fn in_corner(board: Board, least: Tile) -> bool {
    board.tiles().any(|(cell, tile)| cell.is_corner() && tile >= least)
}

/// Returns the cells of a `tile` and an `other` that share an edge.
fn neighbours(board: Board, tile: Tile, other: Option<Tile>) -> Option<[Cell; 2]> {
    let mut cells = board.tiles().filter(|&(_, own)| own == tile && other.is_some());
    cells.find_map(|(cell, _)| Some([cell, cell.neighbours().find(|&near| board[near] == other)?]))
}

/// Returns the cells where a `tile` and an `other` end side by side, if they did not touch before. Neither
/// is the result of a merge.
fn joined(facts: &Facts, tile: Tile, other: Tile) -> Option<[Cell; 2]> {
    let paths = |of: Tile| facts.slide.paths().filter(move |path| path.tile == of && !path.merged);
    paths(tile).find_map(|one| {
        Some([one.to, paths(other).find(|two| one.to.touches(two.to) && !one.from.touches(two.from))?.to])
    })
}

fn merged_beside(facts: &Facts, tile: Tile, other: Tile) -> Option<[Cell; 2]> {
    let mut made = facts.slide.merges().filter(|&(_, made)| Some(made) == tile.doubled());
    made.find_map(|(cell, _)| {
        Some([cell, cell.neighbours().find(|&near| facts.slide.board[near] == Some(other))?])
    })
}
