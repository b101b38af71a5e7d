//! Reviews a game move by move, and sums it up.

use engine::{Board, Direction};
use serde::{Deserialize, Serialize};

use crate::accuracy::stages;
use crate::{BadLuck, Coach, Lesson, Odds, Stage, Verdict, accuracy, english};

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
    pub reason: String,
    /// The odds that the move or the tile took.
    cost: f32,
}

/// It displays as a line of prospects, then a line for each moment: `12 left Moving up pulled …`.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Report {
    /// The best move's odds in hundredths of a percent, for the opening and after each move.
    pub prospects: Vec<u32>,
    /// The costliest few, in the order of play.
    pub moments: Vec<Moment>,
}

/// What a game's verdicts come to.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Summary {
    pub accuracy: Option<u32>,
    pub stages: Vec<Stage>,
    pub mistakes: usize,
    pub unlucky_tiles: usize,
    pub lesson: Lesson,
}

/// A review under way. It advances in small steps, so that its caller can report and cancel.
pub struct Review {
    moves: Vec<(Board, Direction)>,
    last: Board,
    verdicts: Vec<Verdict>,
    bad_luck: Vec<(usize, BadLuck)>,
    found: Vec<Moment>,
    /// Those of the board that the game stopped on, once every move is judged.
    last_odds: Option<Odds>,
}

impl Review {
    /// Each board with the move made on it, and the board that the game stopped on.
    pub fn new(moves: Vec<(Board, Direction)>, last: Board) -> Self {
        Self { moves, last, verdicts: Vec::new(), bad_luck: Vec::new(), found: Vec::new(), last_odds: None }
    }

    pub fn percent(&self) -> usize {
        100 * self.verdicts.len() / (self.moves.len() + 1)
    }

    /// Judges one move, or gives the report when none is left.
    pub fn advance(&mut self, coach: &mut Coach) -> Option<Report> {
        let at = self.verdicts.len();
        if let Some(&(board, played)) = self.moves.get(at) {
            let Some(verdict) = coach.judge(board, played) else {
                // No game holds a blocked move, so this one ends here.
                self.moves.truncate(at);
                self.last = board;
                return None;
            };
            self.judge_last_tile(board, &verdict.odds);
            if verdict.is_mistake() {
                self.found.push(Moment {
                    at,
                    better: Some(verdict.best),
                    reason: english::blame(&verdict),
                    cost: verdict.loss(),
                });
            }
            self.verdicts.push(verdict);
            return None;
        }
        if self.last_odds.is_none() {
            let odds = coach.odds(self.last);
            self.judge_last_tile(self.last, &odds);
            self.last_odds = Some(odds);
        }
        Some(self.report())
    }

    /// One for each move judged so far.
    pub fn verdicts(&self) -> &[Verdict] {
        &self.verdicts
    }

    /// Each unlucky tile so far, with how many moves came before the one that it followed.
    pub fn bad_luck(&self) -> &[(usize, BadLuck)] {
        &self.bad_luck
    }

    /// Every mistake and unlucky tile so far. The report shows only the costliest.
    pub fn found(&self) -> &[Moment] {
        &self.found
    }

    /// Of the moves judged so far.
    pub fn summary(&self) -> Summary {
        Summary {
            accuracy: accuracy(&self.verdicts),
            stages: stages(&self.moves[..self.verdicts.len()], &self.verdicts),
            mistakes: self.verdicts.iter().filter(|verdict| verdict.is_mistake()).count(),
            unlucky_tiles: self.bad_luck.len(),
            lesson: Lesson::of(&self.verdicts),
        }
    }

    fn judge_last_tile(&mut self, next: Board, odds: &Odds) {
        let Some(at) = self.verdicts.len().checked_sub(1) else { return };
        if let Some(luck) = BadLuck::of(self.moves[at].0, &self.verdicts[at], next, odds) {
            self.found.push(Moment { at, better: None, reason: luck.to_string(), cost: luck.cost });
            self.bad_luck.push((at, luck));
        }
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
        let odds = self.verdicts.iter().map(|verdict| &verdict.odds).chain(&self.last_odds);
        Report { prospects: odds.map(|odds| (10_000.0 * odds.top()) as u32).collect(), moments }
    }
}
