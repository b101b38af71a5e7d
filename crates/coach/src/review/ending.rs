//! Finds the moment at which a game was lost.

use engine::{Board, Direction, Spawn};
use serde::{Deserialize, Serialize};

use crate::board::{HORIZON, losing_percent};
use crate::explain::Point;
use crate::judge::{Grade, Verdict};
use crate::odds::Aim;

/// A blunder among this many last moves is what the player remembers losing by.
const LAST_MOVES: usize = 4;
/// A move or a new tile is blamed only if it came within this many moves of the end.
const MOVE_REACH: usize = 100;
const TILE_REACH: usize = 30;
/// A new tile is blamed rather than a move only if it lowered the odds this many times as much.
const LUCK_FACTOR: f32 = 2.0;
/// This is the risk, in percent, of a board that only a new 4 jams.
const RARE_RISK: u32 = 10;

/// What ended a lost game.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Ending {
    /// How many moves came before the move in question.
    pub at: usize,
    pub played: Direction,
    /// The new tile that followed that move.
    pub spawn: Spawn,
    /// How many more moves the game lasted.
    pub moves_left: usize,
    pub cause: Cause,
}

/// Risks are the chances, in percent, that the new tile ends the game.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Cause {
    /// The last move took a risk that the better move would have avoided or lowered.
    FatalMove { risk: u32, better: Direction, better_risk: u32 },
    /// The board never recovered from this move.
    TurningPoint(Verdict),
    /// The move was sound, and the tile that followed it was not.
    BadLuck { risk: u32 },
}

/// The chance of lasting five more moves, after the move that was played and after the safest.
#[derive(Clone, Copy)]
pub(crate) struct Survival {
    pub played: f32,
    pub best: f32,
}

/// The highest odds of the goal, and of lasting five moves, that the player ever had again.
#[derive(Clone, Copy, Default)]
struct Prospects {
    odds: f32,
    survival: f32,
}

/// A move with the board that followed it.
struct Step<'a> {
    at: usize,
    verdict: &'a Verdict,
    next: Board,
    /// The best move's odds on that board.
    next_odds: f32,
}

impl Step<'_> {
    fn risk(&self, direction: Direction) -> u32 {
        self.verdict.board.slide(direction).map_or(0, |slide| losing_percent(slide.board))
    }

    fn own_odds(&self) -> f32 {
        self.verdict.odds.of(self.verdict.played).unwrap_or(0.0)
    }

    /// Returns whether the move is faulted for a risk that did not come true.
    fn got_away(&self, moves_left: usize) -> bool {
        let Verdict { board, fault, shown, .. } = *self.verdict;
        let has_lasted = moves_left >= HORIZON as usize;
        match fault.map(|fault| (fault.point, fault.cells)) {
            Some((Point::Safer { .. }, _)) => moves_left > 0,
            Some((Point::Lasts { .. }, _)) => has_lasted,
            Some((Point::AvoidsForcedMove { .. }, corner)) => {
                let mut next = self.next.open_directions().filter_map(|way| self.next.slide(way));
                next.any(|slide| corner.iter().all(|cell| slide.board[cell] >= board.largest()))
            }
            _ => has_lasted && shown.is_some_and(|shown| shown.aim == Aim::Last),
        }
    }

    /// Returns whether the player later won back half of what the move lost, by the number that graded it.
    fn recovered(&self, later: Prospects, survival: Survival) -> bool {
        let is_about_a_jam = self.verdict.shown.is_some_and(|shown| shown.aim == Aim::Last)
            || self.verdict.fault.is_some_and(|fault| matches!(fault.point, Point::Lasts { .. }));
        if is_about_a_jam {
            later.survival >= survival.played.midpoint(survival.best)
        } else {
            later.odds >= self.own_odds() + self.verdict.loss() / 2.0
        }
    }

    fn tile_loss(&self) -> f32 {
        self.own_odds() - self.next_odds
    }
}

impl Ending {
    /// Returns `None` unless `last`, the board after the judged moves, is stuck.
    pub(crate) fn of(verdicts: &[Verdict], survivals: &[Survival], last: Board) -> Option<Self> {
        let goal = verdicts.last().filter(|_| last.is_stuck())?.odds.goal;
        let (mut next, mut next_odds, mut later) = (last, 0.0, Prospects::default());
        let (mut faults, mut tiles) = (Vec::new(), Vec::new());
        for (at, verdict) in verdicts
            .iter()
            .enumerate()
            .rev()
            .take(MOVE_REACH)
            .take_while(|(_, verdict)| verdict.odds.goal == goal)
        {
            let step = Step { at, verdict, next, next_odds };
            let moves_left = verdicts.len() - at - 1;
            if verdict.grade > Grade::Good {
                let is_lasting =
                    moves_left == 0 || !(step.got_away(moves_left) || step.recovered(later, survivals[at]));
                let is_final_blunder = verdict.grade == Grade::Blunder && moves_left < LAST_MOVES;
                faults.extend(is_lasting.then_some((is_final_blunder, step)));
            } else if later.odds <= step.own_odds() && moves_left < TILE_REACH {
                tiles.push(step);
            }
            (next, next_odds) = (verdict.board, verdict.odds.top());
            later = Prospects {
                odds: later.odds.max(next_odds),
                survival: later.survival.max(survivals[at].best),
            };
        }
        let fault = faults.into_iter().max_by_key(|(is_final, step)| (*is_final, step.verdict.shown_loss()));
        let tile = tiles.into_iter().max_by(|a, b| a.tile_loss().total_cmp(&b.tile_loss()));
        let blames = |(is_final, step): &(bool, Step)| {
            let share = step.verdict.shown_loss() as f32 / 100.0;
            *is_final || tile.as_ref().is_none_or(|tile| tile.tile_loss() < LUCK_FACTOR * share)
        };
        let step = fault.filter(blames).map(|(_, step)| step).or(tile)?;
        Self::at(&step, verdicts.len() - step.at - 1)
    }

    fn at(step: &Step, moves_left: usize) -> Option<Self> {
        let &Verdict { board, played, best, grade, .. } = step.verdict;
        let after = board.slide(played)?.board;
        let (cell, tile) = step.next.tiles().find(|&(cell, _)| after[cell].is_none())?;
        let risk = step.risk(played);
        // A likely jam is called unavoidable, so no move may be safer, not even one that the coach passed over.
        let better = if risk > RARE_RISK && risk <= step.risk(best) {
            board.open_directions().min_by_key(|&way| step.risk(way))?
        } else {
            best
        };
        let better_risk = step.risk(better);
        let cause = match grade {
            _ if moves_left == 0 && risk > better_risk => Cause::FatalMove { risk, better, better_risk },
            Grade::Forced | Grade::Best | Grade::Good => Cause::BadLuck { risk },
            _ => Cause::TurningPoint(*step.verdict),
        };
        Some(Self { at: step.at, played, spawn: Spawn { cell, tile }, moves_left, cause })
    }
}
