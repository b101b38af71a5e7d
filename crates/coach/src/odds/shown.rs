//! The numbers that a player sees. Unlike the raw odds, they show a difference only where the coach
//! can stand behind it, and a move's grade follows from them alone.

use engine::{Board, Direction, Tile};
use serde::{Deserialize, Serialize};
use solver::grid::Grid;
use solver::search::{Effort, Values};

use super::fine::Cost;
use super::playouts::Playouts;
use super::raw::{CLEARLY_WORSE, RawOdds, percent, standings};
use crate::board::{five_move_survival, losing_percent};
use crate::coach::Coach;
use crate::steady::Standing;

/// A loss of this many percentage points is shown only if the evidence for it is sure.
pub const SURE_LOSS: u32 = 6;
/// A move that adds this much to the exact chance of losing needs no further proof.
const RECKLESS: f32 = 0.30;
/// A goal with lower odds than these says too little about the moves.
const OUT_OF_REACH: f32 = 0.05;
/// For a mistake, a search of this budget must value the move lower than the best, by this fraction.
const SECOND_OPINION: (Effort, f32) = (Effort::Nodes(10_000), 0.02);

/// What the numbers are the chance of.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Aim {
    Make(Tile),
    /// Lasting five more moves.
    Last,
}

/// A percentage for each move. None is higher than that of the best move.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct ShownOdds {
    pub aim: Aim,
    pub best: Direction,
    /// Whether the numbers come from fine costs, so that even one point is a real loss.
    pub is_fine: bool,
    percents: [Option<u32>; 4],
}

impl ShownOdds {
    pub(crate) fn fine(odds: &RawOdds, best: Direction, costs: [Option<Cost>; 4]) -> Self {
        let most = percent(odds.of(best).unwrap_or(0.0));
        let percents = costs.map(|cost| Some(most.saturating_sub(cost?.points())));
        Self { aim: Aim::Make(odds.goal), best, is_fine: true, percents }
    }

    /// Returns the cost that these numbers show for a move. It is in terms of the goal, whatever their aim.
    pub(crate) fn cost_of(&self, direction: Direction, odds: &RawOdds) -> Option<Cost> {
        let (most, own) = (self.of(self.best)? as f32, self.of(direction)? as f32);
        let chance = if self.aim == Aim::Last { odds.of(self.best)? } else { most / 100.0 };
        Some(Cost::new(chance, if own < most { own / most } else { 1.0 }))
    }

    /// Returns `None` for a blocked move.
    pub const fn of(&self, direction: Direction) -> Option<u32> {
        self.percents[direction as usize]
    }

    /// Returns how many percentage points a move is below the best.
    pub fn loss_of(&self, direction: Direction) -> Option<u32> {
        Some(self.of(self.best)? - self.of(direction)?)
    }

    /// Keeps only the numbers of the best move and of one other.
    pub(crate) fn against(self, other: Direction) -> Self {
        Self {
            percents: Direction::ALL.map(|way| self.of(way).filter(|_| way == self.best || way == other)),
            ..self
        }
    }

    /// Returns the open moves: the best, and then the others from the highest chance down.
    pub fn ranked(&self) -> Vec<(Direction, u32)> {
        let mut open =
            Vec::from_iter(Direction::ALL.into_iter().filter_map(|way| Some((way, self.of(way)?))));
        open.sort_by_key(|&(way, percent)| (way != self.best, 100 - percent));
        open
    }
}

/// The best move of a board, and the evidence that has been gathered against the others.
struct Trial<'a> {
    coach: &'a mut Coach,
    board: Board,
    odds: &'a RawOdds,
    best: Direction,
    survival: [f32; 4],
    standings: [Option<Standing>; 4],
    playouts: Playouts,
    values: Option<Values>,
}

impl Trial<'_> {
    fn loss(&self, other: Direction) -> f32 {
        self.odds.of(self.best).zip(self.odds.of(other)).map_or(0.0, |(best, own)| best - own)
    }

    fn risk(&self, direction: Direction) -> u32 {
        self.board.slide(direction).map_or(0, |slide| losing_percent(slide.board))
    }

    fn is_reckless(&self, other: Direction) -> bool {
        let at_once = self.risk(other).saturating_sub(self.risk(self.best)) as f32 / 100.0;
        at_once.max(self.survival[self.best as usize] - self.survival[other as usize]) >= RECKLESS
    }

    /// Returns whether the odds of the goal would hide something that the player can see.
    fn is_goal_misleading(&self) -> bool {
        let makes_it = |way: Direction| self.standings[way as usize] == Some(Standing::Made);
        let is_hidden = |way| {
            (self.is_reckless(way) && self.loss(way) < 2.0 * CLEARLY_WORSE)
                || (makes_it(way) && !makes_it(self.best))
        };
        let is_safest =
            self.survival.iter().all(|&other| other <= self.survival[self.best as usize] + CLEARLY_WORSE);
        is_safest && (self.odds.top() < OUT_OF_REACH || self.board.open_directions().any(is_hidden))
    }

    /// Returns as much of a move's loss as the evidence supports, in percentage points.
    fn proven_loss(&mut self, other: Direction) -> u32 {
        let points = |share: f32| (100.0 * share).round() as u32;
        let loss = self.loss(other);
        // A greater risk of losing at once is exact too.
        if self.is_reckless(other) || self.risk(other) > self.risk(self.best) {
            return points(loss);
        }
        let Some(standing) = self.standings[other as usize].filter(|_| loss > CLEARLY_WORSE) else {
            return 0;
        };
        let lead = self.playouts.lead_over(standing, self.coach);
        if lead.is_sure() && self.search_agrees(other) {
            points(loss.min(lead.mean + 2.0 * lead.error))
        } else if lead.is_likely() {
            points(loss.min(lead.mean)).min(SURE_LOSS - 1)
        } else {
            0
        }
    }

    /// The steady player has blind spots, and a move that is bad only for that player is not a mistake.
    fn search_agrees(&mut self, other: Direction) -> bool {
        let (effort, margin) = SECOND_OPINION;
        let values = *self.values.get_or_insert_with(|| self.coach.solver.values(self.board, effort));
        values.of(other) <= values.of(self.best).map(|value| value * (1.0 - margin))
    }

    fn percent(&mut self, aim: Aim, way: Direction) -> Option<u32> {
        let (own, best) = (self.odds.of(way)?, self.odds.of(self.best)?);
        if aim == Aim::Last {
            return Some(percent(self.survival[way as usize].min(self.survival[self.best as usize])));
        }
        // Only what is certain is shown as 0% or 100%, and no move beats its own risk.
        let least = u32::from(own > 0.0 && best > 0.0);
        let most = if own < 1.0 { 99 } else { 100 }.min(100 - self.risk(way) * u32::from(own < 1.0));
        let shown = percent(best).saturating_sub(self.proven_loss(way));
        Some(if own > 0.0 { shown.min(most).max(least) } else { 0 })
    }
}

/// Returns the numbers for `best` and for the `wanted` moves.
pub fn shown_odds(
    coach: &mut Coach,
    board: Board,
    odds: &RawOdds,
    best: Direction,
    wanted: &[Direction],
) -> ShownOdds {
    let (goal, standings) = standings(coach, board);
    // With six large tiles, only the table can tell a good board from a lost one.
    let is_known = coach.solver.table.is_some() || Grid::fitted(board).large_bits().count_ones() < 6;
    let survival = five_move_survival(&coach.solver.slides, board).map(|chance| chance.unwrap_or(0.0));
    let playouts = Playouts::after(standings[best as usize].unwrap_or(Standing::Lost), goal);
    let mut trial = Trial { coach, board, odds, best, survival, standings, playouts, values: None };
    // On a board that had to be scaled down, the odds may be those of another tile.
    let is_of_goal = goal.0 == odds.goal.exponent();
    let aim =
        if is_known && is_of_goal && !trial.is_goal_misleading() { Aim::Make(odds.goal) } else { Aim::Last };
    let percents = Direction::ALL
        .map(|way| (way == best || wanted.contains(&way)).then(|| trial.percent(aim, way)).flatten());
    ShownOdds { aim, best, is_fine: false, percents }
}
