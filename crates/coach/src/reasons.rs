//! The reasons that set one move apart from another. They only describe the search's choice, and
//! never affect it.

use std::cmp::Reverse;

use engine::{Cell, Tile};
use serde::{Deserialize, Serialize};

use crate::facts::Facts;
use crate::structure::{LARGE, chain, large_top, largest_pair, ordered_lines, roughness, trapped};
use crate::{Cells, percent};

/// Merging or pairing tiles smaller than this is too trivial to give as a reason.
const SMALL: u32 = 8;

/// Something that the better of two moves does, and the worse does not. Chances are in percent.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub enum Point {
    /// The better move has a lower chance that the new tile ends the game.
    Safer {
        better: u32,
        worse: u32,
    },
    /// The better move has a higher chance of surviving five more moves.
    Lasts {
        better: u32,
        worse: u32,
    },
    KeepsCorner(Tile),
    RegainsCorner(Tile),
    /// The largest tile ends in a corner, though not the one that the large tiles are gathered toward.
    ReachesCorner(Tile),
    /// The better move has a higher chance that the next move can bring the tile to its corner.
    NearsCorner {
        tile: Tile,
        better: u32,
        worse: u32,
    },
    /// The tile ends fewer cells from its corner.
    TowardCorner(Tile),
    /// The better move has a lower chance that every next move takes the tile out of its corner.
    AvoidsForcedMove {
        tile: Tile,
        better: u32,
        worse: u32,
    },
    /// The worse move takes `tile` out of the row that starts with the corner tile.
    KeepsRow {
        tile: Tile,
        corner: Tile,
    },
    /// The corner's row ends full and without a pair, so moves along it leave this tile in its corner.
    LocksRow(Tile),
    /// The tiles from `first` down to `last` end in order, each beside the one before.
    Chain {
        first: Tile,
        last: Tile,
    },
    /// The worse move walls this tile in among much larger ones.
    AvoidsTrap(Tile),
    /// The tile is walled in now, and the worse move leaves it so.
    Frees(Tile),
    Merges(Tile),
    LinesUp(Tile),
    /// The better move leaves more empty cells, counted after the new tile has landed.
    Room {
        better: usize,
        worse: usize,
    },
    /// The better move leaves more of the eight rows and columns in order of size.
    OrderedLines {
        better: usize,
        worse: usize,
    },
    /// Neighbours end closer in size.
    LikeWithLike,
    /// The next move can free more cells, on average.
    RoomAhead,
}

/// A [`Point`], with the cells that the tiles it concerns occupy before the move.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Reason {
    pub point: Point,
    pub cells: Cells,
}

/// Two open moves on one board.
#[derive(Clone, Copy)]
pub struct Contrast<'a> {
    pub better: &'a Facts,
    pub worse: &'a Facts,
}

fn reason(point: Point, cells: impl IntoIterator<Item = Cell>) -> Reason {
    Reason { point, cells: cells.into_iter().collect() }
}

impl Contrast<'_> {
    /// Returns every reason to prefer the better move, the most important first.
    pub fn reasons(self) -> impl Iterator<Item = Reason> {
        let checks: [fn(Self) -> Option<Reason>; _] = [
            Self::safer,
            Self::corner,
            Self::row,
            |moves| moves.lasts(0.15),
            Self::forced_move,
            Self::other_corner,
            Self::way_home,
            |moves| moves.merges(LARGE),
            Self::trap,
            Self::lock,
            Self::chain,
            Self::toward_corner,
            |moves| moves.lines_up(LARGE / 2),
            |moves| moves.lasts(0.02),
            Self::room,
            |moves| moves.merges(SMALL),
            |moves| moves.lines_up(SMALL),
            Self::ordered_lines,
            Self::room_ahead,
            Self::like_with_like,
        ];
        checks.into_iter().filter_map(move |check| check(self))
    }

    /// Returns the largest tile and the cells that hold it before the move, if it is at least [`LARGE`].
    fn top(self) -> Option<(Tile, Cells)> {
        let before = self.better.slide.before;
        let tile = large_top(before)?;
        Some((tile, Cell::all().filter(|&cell| before[cell] == Some(tile)).collect()))
    }

    fn safer(self) -> Option<Reason> {
        let (better, worse) = (self.better.losing_percent(), self.worse.losing_percent());
        (better < worse).then(|| reason(Point::Safer { better, worse }, []))
    }

    fn lasts(self, lead: f32) -> Option<Reason> {
        let [better, worse] = [self.better, self.worse].map(|facts| facts.survival);
        let point = Point::Lasts { better: percent(better), worse: percent(worse) };
        (better - worse >= lead).then(|| reason(point, []))
    }

    fn corner(self) -> Option<Reason> {
        let (tile, _) = self.top().filter(|_| self.better.ends_home() && !self.worse.ends_home())?;
        let point = self.better.cornered().map_or(Point::RegainsCorner(tile), Point::KeepsCorner);
        Some(Reason { point, cells: self.better.sources(&[self.better.home.corner()]) })
    }

    fn other_corner(self) -> Option<Reason> {
        let corners = |facts: &Facts| {
            let mut paths = facts.slide.paths();
            paths.any(|path| Some(path.tile) == facts.slide.before.largest() && path.to.is_corner())
        };
        let is_loose = self.better.cornered().is_none() && !self.better.ends_home();
        let (tile, cells) =
            self.top().filter(|_| is_loose && corners(self.better) && !corners(self.worse))?;
        Some(Reason { point: Point::ReachesCorner(tile), cells })
    }

    fn row(self) -> Option<Reason> {
        let corner =
            self.better.cornered().filter(|_| self.better.ends_home() && self.better.lifts().is_empty())?;
        let lifted = self.worse.lifts();
        Some(reason(Point::KeepsRow { tile: self.worse.slide.before[*lifted.first()?]?, corner }, lifted))
    }

    fn forced_move(self) -> Option<Reason> {
        let [better, worse] = [self.better, self.worse].map(|facts| percent(facts.next.forced_out));
        let (tile, cells) = self.top().filter(|_| self.better.ends_home() && worse >= better + 5)?;
        Some(Reason { point: Point::AvoidsForcedMove { tile, better, worse }, cells })
    }

    fn way_home(self) -> Option<Reason> {
        let [better, worse] = [self.better, self.worse].map(|facts| percent(facts.next.way_home));
        let (tile, cells) = self.top().filter(|_| !self.worse.ends_home() && better >= worse + 20)?;
        Some(Reason { point: Point::NearsCorner { tile, better, worse }, cells })
    }

    fn toward_corner(self) -> Option<Reason> {
        let Facts { slide, home, .. } = self.better;
        let away = |cell: Cell| {
            cell.row().abs_diff(home.corner().row()) + cell.column().abs_diff(home.corner().column())
        };
        let (from, tile) = slide.before.tiles().max_by_key(|&(cell, tile)| (tile, Reverse(away(cell))))?;
        let [better, worse] =
            [self.better, self.worse].map(|facts| facts.slide.path_from(from).map(|path| away(path.to)));
        (tile.value() >= LARGE / 2 && better < worse).then(|| reason(Point::TowardCorner(tile), [from]))
    }

    fn merges(self, least: u32) -> Option<Reason> {
        let tile =
            self.better.merges().filter(|&tile| tile.value() >= least && Some(tile) > self.worse.merges())?;
        let merging = self.better.slide.paths().filter(|path| path.merged && path.tile == tile);
        Some(reason(Point::Merges(tile), merging.map(|path| path.from)))
    }

    fn trap(self) -> Option<Reason> {
        let Facts { slide, .. } = self.worse;
        let free_after_better = |&from: &Cell| {
            self.better
                .slide
                .path_from(from)
                .is_some_and(|path| !trapped(self.better.slide.board).contains(&path.to))
        };
        let walled = trapped(slide.board);
        let unmerged = slide.paths().filter(|path| !path.merged && walled.contains(&path.to));
        let cell = unmerged.map(|path| path.from).find(free_after_better)?;
        let point = if trapped(slide.before).contains(&cell) { Point::Frees } else { Point::AvoidsTrap };
        let fewer = trapped(self.better.slide.board).len() < walled.len();
        fewer.then_some(reason(point(slide.before[cell]?), [cell]))
    }

    fn lock(self) -> Option<Reason> {
        let home = self.better.home;
        let [better, worse] = [self.better, self.worse].map(|facts| home.is_locked(facts.slide.board));
        // If the worse move makes a larger tile elsewhere, its row may be locked just as well even
        // though `is_locked` is false, so the reason is not given.
        let is_outgrown = |tile| self.worse.slide.board.largest() > Some(tile);
        let tile =
            large_top(self.better.slide.board).filter(|&tile| better && !worse && !is_outgrown(tile))?;
        Some(Reason { point: Point::LocksRow(tile), cells: self.better.sources(&home.0) })
    }

    fn chain(self) -> Option<Reason> {
        let [better, worse] = [self.better, self.worse].map(|facts| facts.slide.board);
        let (links, fewer) = (chain(better), chain(worse));
        let (first, last) = (better.largest()?, better[*links.last()?]?);
        // A merge also shortens a chain, so the better chain must reach a smaller tile as well as be
        // longer.
        let end = worse[*fewer.last()?]?;
        // `chain` stops at three equal tiles, where a player may see the chain go on. Such a chain is
        // not called broken.
        let is_broken = worse.tiles().filter(|&(_, tile)| tile == end).count() < 3;
        let further = links.len() > fewer.len() && last < first && last < end && is_broken;
        further.then(|| Reason { point: Point::Chain { first, last }, cells: self.better.sources(&links) })
    }

    fn lines_up(self, least: u32) -> Option<Reason> {
        let (tile, pair) = largest_pair(self.better.slide.board)?;
        let matched = largest_pair(self.worse.slide.board).map(|(tile, _)| tile).max(self.worse.merges());
        (tile.value() >= least && Some(tile) > matched)
            .then(|| Reason { point: Point::LinesUp(tile), cells: self.better.sources(&pair) })
    }

    fn room(self) -> Option<Reason> {
        let (better, worse) = (self.better.room(), self.worse.room());
        let merging = self.better.slide.paths().filter(|path| path.merged).map(|path| path.from);
        (better > worse).then(|| reason(Point::Room { better, worse }, merging))
    }

    fn ordered_lines(self) -> Option<Reason> {
        let [better, worse] = [self.better, self.worse].map(|facts| ordered_lines(facts.slide.board));
        (better > worse).then(|| reason(Point::OrderedLines { better, worse }, []))
    }

    fn like_with_like(self) -> Option<Reason> {
        let [better, worse] = [self.better, self.worse].map(|facts| roughness(facts.slide.board));
        (better + 2 <= worse).then(|| reason(Point::LikeWithLike, []))
    }

    fn room_ahead(self) -> Option<Reason> {
        (self.better.next.room >= self.worse.next.room + 0.3).then(|| reason(Point::RoomAhead, []))
    }
}
