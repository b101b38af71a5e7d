//! The advised move, and why.

use std::mem::discriminant;

use engine::{Board, Direction, Tile};
use serde::{Deserialize, Serialize};

use crate::choice::CLEARLY_WORSE;
use crate::facts::Facts;
use crate::reasons::Contrast;
use crate::structure::LARGE;
use crate::{Cells, Coach, Effort, Odds, Point, Reason};

/// Two moves are about equal if their odds are this close, and neither is safer or keeps the corner
/// better. If no reason at all separates them, the wider margin [`CLEARLY_WORSE`] applies.
const CLOSE: f32 = 0.02;
/// The margin is also limited to this fraction of the advised move's odds, which matters when they are low.
const CLOSE_SHARE: f32 = 0.1;

/// A hint mentions a new largest tile if it has at least this value.
const MILESTONE: u32 = 128;

/// The advised move and the reasons for it. It displays as sentences that start with the move's name.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Advice {
    pub direction: Direction,
    pub grounds: Grounds,
    /// The other moves that are about as good.
    pub equals: Vec<Direction>,
    /// The new largest tile that the move makes, if that tile is at least 128.
    pub makes: Option<Tile>,
    /// The largest tile, if the move takes it out of its corner.
    pub departure: Option<Departure>,
    /// Each open move after which the new tile can end the game, with the chance in percent that it does.
    pub dangers: Vec<(Direction, u32)>,
    pub odds: Odds,
}

/// Why the advised move is preferred to the others.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub enum Grounds {
    OnlyMove,
    /// Every open move is about as good.
    CloseCall,
    /// Something that the advised move does better than its closest rival, and every move that fails
    /// to do it.
    Reason(Reason, Vec<Direction>),
    /// The search prefers the advised move to this rival, but the coach can name no reason.
    Search(Direction),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Departure {
    pub tile: Tile,
    /// Whether every open move takes the tile out of its corner. If not, the advice's grounds compare
    /// the advised move with one that keeps the tile there.
    pub forced: bool,
}

impl Advice {
    /// The search budget for a hint. It takes a few milliseconds, so even a slow phone answers at once.
    pub const EFFORT: Effort = Effort::Nodes(50_000);

    /// Returns the cells of the tiles that the reason mentions.
    pub fn cells(&self) -> Cells {
        if let Grounds::Reason(reason, _) = self.grounds { reason.cells } else { Cells::default() }
    }
}

/// Whether a point concerns safety or the corner. Moves that differ in such a point are never called
/// equal, however close their odds are.
const fn is_weighty(point: Point) -> bool {
    use Point::{AvoidsForcedMove, KeepsCorner, KeepsRow, Lasts, NearsCorner, RegainsCorner, Safer};
    matches!(
        point,
        Safer { .. }
            | Lasts { .. }
            | KeepsCorner(_)
            | RegainsCorner(_)
            | NearsCorner { .. }
            | KeepsRow { .. }
            | AvoidsForcedMove { .. }
    )
}

/// Whether a point is instructive enough to mention even when the moves are about equal.
const fn is_instructive(point: Point) -> bool {
    match point {
        Point::LocksRow(_) | Point::Chain { .. } | Point::AvoidsTrap(_) | Point::Frees(_) => true,
        Point::Merges(tile) | Point::LinesUp(tile) => tile.value() >= LARGE,
        _ => false,
    }
}

/// The advised move and the other open moves. The others are sorted from the highest odds down.
struct Field<'a> {
    advised: &'a Facts,
    others: Vec<&'a Facts>,
    odds: &'a Odds,
}

impl Field<'_> {
    fn reasons<'a>(&'a self, worse: &'a Facts) -> impl Iterator<Item = Reason> {
        Contrast { better: self.advised, worse }.reasons()
    }

    /// Whether `other` keeps a corner that the advised move gives up.
    fn stays(&self, other: &Facts) -> bool {
        self.advised.uncorners().is_some() && other.ends_home()
    }

    fn is_equal(&self, other: &Facts) -> bool {
        let [own, others] = [self.advised, other].map(|facts| self.odds.of(facts.direction()).unwrap_or(0.0));
        let margin = if self.reasons(other).next().is_some() { CLOSE } else { CLEARLY_WORSE };
        let close = own - others <= margin.min(CLOSE_SHARE * own);
        close && !self.stays(other) && !self.reasons(other).any(|reason| is_weighty(reason.point))
    }

    fn grounds(&self) -> Grounds {
        let Some(closest) = self.others.first() else { return Grounds::OnlyMove };
        // Advice to leave the corner must explain why the move that stays there is worse.
        let staying = self.others.iter().find(|other| self.stays(other));
        let rival = staying.or(self.others.iter().find(|other| !self.is_equal(other)));
        let finer = self.reasons(closest).find(|reason| is_instructive(reason.point));
        if let Some(reason) = finer.filter(|_| staying.is_none() && self.is_equal(closest)) {
            return self.held_against(reason);
        }
        let Some(rival) = rival else { return Grounds::CloseCall };
        // If both moves can lose at once, the listed dangers already show which is riskier, so
        // another kind of reason is preferred.
        let both_risky = (1..rival.losing_percent()).contains(&self.advised.losing_percent());
        let repeats =
            |reason: &Reason| both_risky && matches!(reason.point, Point::Safer { .. } | Point::Lasts { .. });
        self.reasons(rival)
            .min_by_key(repeats)
            .map_or(Grounds::Search(rival.direction()), |reason| self.held_against(reason))
    }

    /// Returns grounds that state `reason`, and that list every other move to which it applies.
    fn held_against(&self, reason: Reason) -> Grounds {
        let same = |other: Reason| {
            discriminant(&other.point) == discriminant(&reason.point) && other.cells == reason.cells
        };
        let unlike = self.others.iter().filter(|other| self.reasons(other).any(same));
        Grounds::Reason(reason, unlike.map(|other| other.direction()).collect())
    }
}

impl Coach {
    /// Returns the advice for a board, or `None` if the board is stuck.
    pub fn advise(&mut self, board: Board) -> Option<Advice> {
        let odds = self.odds(board);
        let direction = self.choose(board, &odds, Advice::EFFORT)?;
        let open = Facts::all(&self.slides, board);
        let advised = open.iter().find(|facts| facts.direction() == direction)?;
        let others = odds.ranked().filter(|&(other, _)| other != direction);
        let others = others.filter_map(|(other, _)| open.iter().find(|facts| facts.direction() == other));
        let field = Field { advised, others: others.collect(), odds: &odds };
        let risks = open.iter().map(|facts| (facts.direction(), facts.losing_percent()));
        Some(Advice {
            direction,
            grounds: field.grounds(),
            equals: field
                .others
                .iter()
                .filter(|other| field.is_equal(other))
                .map(|other| other.direction())
                .collect(),
            makes: advised
                .slide
                .board
                .largest()
                .filter(|&tile| Some(tile) > board.largest() && tile.value() >= MILESTONE),
            departure: advised
                .uncorners()
                .map(|tile| Departure { tile, forced: !open.iter().any(Facts::ends_home) }),
            dangers: risks.filter(|&(_, percent)| percent > 0).collect(),
            odds,
        })
    }
}
