//! Reviews a game in two passes: a glance at every move, then a deep look at the suspects. A
//! mistake must hold in that look, and in games played on from it.

use std::fmt;

use engine::{Board, Direction};
use serde::{Deserialize, Serialize};

use crate::facts::Facts;
use crate::{Cause, Coach, Effort, Values, playouts, reasons};

/// Two moves deep on an open board, and three or four on a crowded one.
const GLANCE: Effort = Effort::Nodes(2400);
/// A mistake gives up this share of the run's prospects. Less than that is within the noise.
const MISTAKE: f32 = 0.10;
/// A glance that finds this much lost earns the move a deep look.
const SUSPECT: f32 = 0.06;
/// An unlucky tile takes this share of the prospects.
const BAD_LUCK: f32 = 0.20;
/// How many moves and tiles get a deep look, which bounds the time that it takes.
const SUSPECT_MOVES: usize = 32;
const SUSPECT_TILES: usize = 8;
const SUSPECTS: usize = SUSPECT_MOVES + SUSPECT_TILES;
const MISTAKES_SHOWN: usize = 5;
const BAD_LUCK_SHOWN: usize = 2;
/// Moments closer together than this tell one story, and the costlier tells it.
const APART: usize = 4;

/// A move that decided much.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Moment {
    /// How many moves came before it.
    pub at: usize,
    /// The better move, or `None` where the move was fine and its new tile unlucky.
    pub better: Option<Direction>,
    pub cause: Cause,
    /// The cause, in English.
    pub reason: String,
    /// From 0 to 1: the risk that a mistake added, or the share of the prospects that a tile took.
    cost: f32,
}

/// It displays as a line of prospects, then a line for each moment: `12 left Moving up pulled …`.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Report {
    /// For the opening and after each move. These compare with each other, and are not points.
    pub prospects: Vec<u32>,
    /// In the order of play.
    pub moments: Vec<Moment>,
}

#[derive(Clone, Copy)]
enum Suspect {
    Move(usize),
    Tile(usize),
}

/// A review under way. It advances in small steps, so that its caller can report and cancel.
pub struct Review {
    moves: Vec<(Board, Direction)>,
    last: Board,
    glances: Vec<Values>,
    /// Those still to look at. `None` until every move has had its glance.
    suspects: Option<Vec<Suspect>>,
    found: Vec<Moment>,
}

fn best_value(values: Values) -> f32 {
    values.best().map_or(0.0, |(_, value)| value)
}

/// The share of `had` that is gone when `left` remains, if it is more than `share`.
fn drop_of(had: f32, left: f32, share: f32) -> Option<f32> {
    (left < had * (1.0 - share)).then(|| 1.0 - left / had)
}

impl Review {
    /// The deep look.
    pub const EFFORT: Effort = Effort::Nodes(100_000);

    /// Each board with the move made on it, and the board that the game stopped on.
    pub fn new(moves: Vec<(Board, Direction)>, last: Board) -> Self {
        Self { moves, last, glances: Vec::new(), suspects: None, found: Vec::new() }
    }

    pub fn percent(&self) -> usize {
        let waiting = self.suspects.as_ref().map_or(SUSPECTS, Vec::len);
        30 * self.glances.len() / (self.moves.len() + 1) + 70 * (SUSPECTS - waiting) / SUSPECTS
    }

    /// Does one search, or gives the report when none is left.
    pub fn advance(&mut self, coach: &mut Coach) -> Option<Report> {
        if self.glances.len() <= self.moves.len() {
            self.glances.push(coach.values(self.board(self.glances.len()), GLANCE));
            return None;
        }
        let mut suspects = self.suspects.take().unwrap_or_else(|| self.pick_suspects());
        let suspect = suspects.pop();
        self.suspects = Some(suspects);
        let moment = match suspect {
            Some(Suspect::Move(at)) => self.judge_move(coach, at),
            Some(Suspect::Tile(at)) => self.judge_tile(coach, at),
            None => return Some(self.report()),
        };
        self.found.extend(moment);
        None
    }

    /// Every mistake and unlucky tile confirmed so far. The report shows only the costliest.
    pub fn found(&self) -> &[Moment] {
        &self.found
    }

    fn board(&self, at: usize) -> Board {
        self.moves.get(at).map_or(self.last, |&(board, _)| board)
    }

    /// The value of move `at` before its tile fell, and after, both with the move's own points.
    fn around_tile(&self, at: usize, before: Values, after: Values) -> Option<(f32, f32)> {
        let (board, played) = self.moves[at];
        Some((before.of(played)?, board.slide(played)?.points as f32 + best_value(after)))
    }

    fn pick_suspects(&self) -> Vec<Suspect> {
        let costliest = |count: usize, cost: &dyn Fn(usize) -> Option<f32>| {
            let mut costs: Vec<(usize, f32)> =
                (0..self.moves.len()).filter_map(|at| Some((at, cost(at)?))).collect();
            costs.sort_by(|a, b| b.1.total_cmp(&a.1));
            costs.into_iter().take(count).map(|(at, _)| at)
        };
        let moves = costliest(SUSPECT_MOVES, &|at| {
            // Weighted by what was at stake, or the last moves of a lost game would crowd out the rest.
            let had = best_value(self.glances[at]);
            Some(had * drop_of(had, self.glances[at].of(self.moves[at].1)?, SUSPECT)?)
        });
        let tiles = costliest(SUSPECT_TILES, &|at| {
            let (had, left) = self.around_tile(at, self.glances[at], self.glances[at + 1])?;
            drop_of(had, left, BAD_LUCK)
        });
        moves.map(Suspect::Move).chain(tiles.map(Suspect::Tile)).collect()
    }

    fn judge_move(&self, coach: &mut Coach, at: usize) -> Option<Moment> {
        let (board, played) = self.moves[at];
        let values = coach.values(board, Self::EFFORT);
        let (better, best) = values.best()?;
        drop_of(best, values.of(played)?, MISTAKE)?;
        let (did, could) = (Facts::of(board, played)?, Facts::of(board, better)?);
        // A needless chance of losing at once is exact, and needs no games to bear it out.
        let needless = did.losing_percent() > could.losing_percent();
        let lost = coach.riskier(board, played, better).or(needless.then_some((0, 0)))?;
        let cause = Cause::Mistake { played, fault: reasons::blame(&did, &could, lost) };
        let cost = (lost.0 - lost.1) as f32 / playouts::GAMES as f32;
        Some(Moment { at, better: Some(better), cause, reason: cause.to_string(), cost })
    }

    fn judge_tile(&self, coach: &mut Coach, at: usize) -> Option<Moment> {
        let ((board, played), next) = (self.moves[at], self.board(at + 1));
        let values = coach.values(board, Self::EFFORT);
        let (had, left) = self.around_tile(at, values, coach.values(next, Self::EFFORT))?;
        let after = board.slide(played)?.board;
        // A risk that a better move avoided is the player's, and a likely end is no bad luck.
        let invited = drop_of(best_value(values), had, MISTAKE).is_some();
        if invited || (next.is_stuck() && crate::losing_percent(after) > 50) {
            return None;
        }
        let (cause, cost) = (reasons::misfortune(after, next)?, drop_of(had, left, BAD_LUCK)?);
        Some(Moment { at, better: None, cause, reason: cause.to_string(), cost })
    }

    fn report(&self) -> Report {
        let mut ranked: Vec<&Moment> = self.found.iter().collect();
        ranked.sort_by(|a, b| b.cost.total_cmp(&a.cost));
        let mut moments: Vec<Moment> = Vec::new();
        for moment in ranked {
            let limit = if moment.better.is_some() { MISTAKES_SHOWN } else { BAD_LUCK_SHOWN };
            let kin: Vec<&Moment> =
                moments.iter().filter(|shown| shown.better.is_some() == moment.better.is_some()).collect();
            if kin.len() < limit && kin.iter().all(|shown| shown.at.abs_diff(moment.at) >= APART) {
                moments.push(moment.clone());
            }
        }
        moments.sort_by_key(|moment| moment.at);
        Report { prospects: self.glances.iter().map(|&values| best_value(values) as u32).collect(), moments }
    }
}

impl fmt::Display for Report {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.prospects.iter().try_for_each(|value| write!(f, "{value} "))?;
        for Moment { at, better, reason, .. } in &self.moments {
            write!(f, "\n{at} {} {reason}", better.map_or("luck", Direction::name))?;
        }
        Ok(())
    }
}
