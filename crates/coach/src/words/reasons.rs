//! The sentences for what a move does well, and for what it does badly.

use engine::{Board, Cells, Direction, Tile};

use super::{Words, say};
use crate::board::{Edge, Home};
use crate::explain::{Point, Reason};

/// Where a merit is said. The catalogue has a whole sentence for each.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Form {
    /// "Move left to merge two 8s."
    Hint,
    /// "It merges two 8s."
    First,
    /// "It also merges two 8s."
    Second,
    /// "Moving up misses the chance to merge two 8s."
    Lacking,
}

fn double(tile: Tile) -> String {
    (2 * tile.value()).to_string()
}

pub(super) fn line(cells: Cells) -> Option<&'static str> {
    Some(Edge::of(cells)?.0.name())
}

impl Words<'_> {
    /// Says why a move is right. `objections` holds what is wrong with each worse move that has the same merit.
    /// A merit that several of those share decides nothing, and is left out.
    pub fn praise(
        self,
        board: Board,
        (direction, merit): (Direction, Reason),
        objections: &[(Direction, Reason)],
        form: Form,
    ) -> String {
        let praise = match (objections.len(), form) {
            (..=1, _) => self.reason(merit, board, form, direction),
            (_, Form::Hint) => Some(say!(self, swipe, direction = direction.name())),
            _ => None,
        };
        let told = objections.iter().take(if form == Form::Hint { objections.len() } else { 1 });
        self.sentences(
            [praise]
                .into_iter()
                .chain(told.map(|&(way, fault)| self.reason(fault, board, Form::Lacking, way))),
        )
    }

    /// Returns the sentence on a move from `board`, or `None` if the reason has none of that form.
    pub fn reason(
        self,
        Reason { point, cells }: Reason,
        board: Board,
        form: Form,
        way: Direction,
    ) -> Option<String> {
        let direction = way.name();
        // A sentence names only tiles that are on the board, though a merit may concern one that the move makes.
        let count = |tile: Tile| board.tiles().filter(|&(_, own)| own == tile).count();
        let kind = |tile: Tile| if count(tile) < 2 { "alone" } else { "pair" };
        let (is_fault, form) = match form {
            Form::Hint => (false, "hint"),
            Form::First => (false, "first"),
            Form::Second => (false, "second"),
            Form::Lacking => (true, "lacking"),
        };
        macro_rules! merit {
            ($key:ident $(, $name:ident = $value:expr)*) => {
                say!(self, $key, form = form, direction = direction $(, $name = $value)*)
            };
        }
        Some(match point {
            Point::MergesInCorner(tile) => {
                merit!(merges_in_corner, tile = tile.to_string(), double = double(tile))
            }
            Point::KeepsCorner(tile) => merit!(keeps_corner, tile = tile.to_string()),
            Point::RegainsCorner(tile) => merit!(regains_corner, tile = tile.to_string()),
            Point::ClearsWayToCorner(tile) => merit!(clears_way_to_corner, tile = tile.to_string()),
            Point::OnEdge(tile) => merit!(on_edge, tile = tile.to_string()),
            Point::KeepsRow { tile, .. } => merit!(keeps_row, tile = tile.to_string(), line = line(cells)?),
            Point::LocksRow(tile) => {
                let (row, after) = (Home::of(board).0, board.slide(way)?.board);
                let (tiles, line) = (row.map(|cell| after[cell]), line(row.into_iter().collect())?);
                if !is_fault {
                    merit!(locks_row, tile = tile.to_string(), line = line)
                } else if tiles.contains(&None) {
                    say!(self, leaves_gap, direction = direction, line = line)
                } else if tiles.windows(2).any(|pair| pair[0] == pair[1]) {
                    say!(self, leaves_pair, direction = direction, line = line)
                } else {
                    merit!(regains_corner, tile = tile.to_string())
                }
            }
            Point::Frees(tile) => merit!(frees, tile = tile.to_string()),
            Point::Merges(tile) => merit!(merges, tile = tile.to_string()),
            Point::MergesPairs(pairs) => merit!(merges_pairs, pairs = pairs),
            Point::LinesUp(tile) if count(tile) < 2 => merit!(makes_second, tile = tile.to_string()),
            Point::LinesUp(tile) => merit!(lines_up, tile = tile.to_string()),
            Point::Beside(tile) if count(tile) == 0 => {
                merit!(merges_beside, tile = (tile.value() / 2).to_string(), other = double(tile))
            }
            Point::Beside(tile) => merit!(beside, tile = tile.to_string(), double = double(tile)),
            Point::Joins { tile, other } if tile == other => merit!(joins_pair, tile = tile.to_string()),
            Point::Joins { tile, other } => merit!(joins, tile = tile.to_string(), other = other.to_string()),
            Point::MergesBeside { tile, other } => {
                merit!(merges_beside, tile = tile.to_string(), other = other.to_string())
            }
            Point::MovesOnly(tile) => merit!(moves_only, tile = tile.to_string()),
            Point::Gathers(tile) => merit!(gathers, tile = tile.to_string()),
            Point::SetsUp { tile, .. } if !is_fault => {
                merit!(sets_up, tile = tile.to_string(), kind = kind(tile))
            }
            _ if !is_fault => return None,
            Point::Safer { worse, .. } => say!(self, risk_at_once, direction = direction, risk = worse),
            Point::Lasts { worse, .. } => say!(self, risk_soon, direction = direction, risk = 100 - worse),
            Point::AvoidsForcedMove { tile, worse, .. } => {
                say!(self, risk_of_forced_move, direction = direction, tile = tile.to_string(), risk = worse)
            }
            Point::SetsUp { tile, moves, better, worse } => {
                say!(
                    self,
                    delays_merge,
                    direction = direction,
                    tile = tile.to_string(),
                    kind = kind(tile),
                    moves = moves,
                    better = better,
                    worse = worse
                )
            }
            Point::RoomLater { moves, better, worse } => {
                say!(self, crowds_later, direction = direction, moves = moves, better = better, cells = worse)
            }
            Point::AvoidsTrap(tile) => say!(self, traps, direction = direction, tile = tile.to_string()),
        })
    }
}
