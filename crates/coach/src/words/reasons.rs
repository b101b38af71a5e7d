//! The sentences for what a move does well, and for what it does badly.

use engine::{Direction, Tile};

use super::{Words, say};
use crate::explain::Point;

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

impl Words<'_> {
    /// Returns the sentence on a move, or `None` if the point has none of that form.
    pub fn point(self, point: Point, form: Form, direction: Direction) -> Option<String> {
        let direction = direction.name();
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
            Point::KeepsRow { tile, corner } => {
                merit!(keeps_row, tile = tile.to_string(), corner = corner.to_string())
            }
            Point::LocksRow(tile) => merit!(locks_row, tile = tile.to_string()),
            Point::Frees(tile) => merit!(frees, tile = tile.to_string()),
            Point::Merges(tile) => merit!(merges, tile = tile.to_string()),
            Point::MergesPairs(pairs) => merit!(merges_pairs, pairs = pairs),
            Point::LinesUp(tile) => merit!(lines_up, tile = tile.to_string()),
            Point::Beside(tile) => merit!(beside, tile = tile.to_string(), double = double(tile)),
            Point::Joins { tile, other } if tile == other => merit!(joins_pair, tile = tile.to_string()),
            Point::Joins { tile, other } => merit!(joins, tile = tile.to_string(), other = other.to_string()),
            Point::MergesBeside { tile, other } => {
                merit!(merges_beside, tile = tile.to_string(), other = other.to_string())
            }
            Point::MovesOnly(tile) => merit!(moves_only, tile = tile.to_string()),
            Point::Gathers(tile) => merit!(gathers, tile = tile.to_string()),
            Point::SetsUp { tile, .. } if !is_fault => merit!(sets_up, tile = tile.to_string()),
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
