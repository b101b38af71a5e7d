//! Reviews a game move by move, and sums it up.

use engine::{Board, Direction};
use serde::{Deserialize, Serialize};

use crate::accuracy::stages;
use crate::deprecated::MomentCache;
use crate::{BadLuck, Coach, Lesson, Odds, Stage, Verdict, accuracy};

/// The summary of a reviewed game.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Summary {
    pub accuracy: Option<u32>,
    pub stages: Vec<Stage>,
    pub mistakes: usize,
    pub unlucky_tiles: usize,
    pub lesson: Lesson,
}

/// A review in progress. It advances one move at a time, so that its caller can report progress or
/// cancel it.
pub struct Review {
    pub(crate) moves: Vec<(Board, Direction)>,
    last: Board,
    verdicts: Vec<Verdict>,
    bad_luck: Vec<(usize, BadLuck)>,
    /// The odds on the game's last board. They are computed once every move has been judged.
    pub(crate) last_odds: Option<Odds>,
    /// Only the deprecated API fills this cache.
    pub(crate) moments: MomentCache,
}

impl Review {
    /// Starts a review. `moves` pairs each board with the move made on it, and `last` is the final board.
    pub fn new(moves: Vec<(Board, Direction)>, last: Board) -> Self {
        Self {
            moves,
            last,
            verdicts: Vec::new(),
            bad_luck: Vec::new(),
            last_odds: None,
            moments: MomentCache::new(),
        }
    }

    pub const fn is_done(&self) -> bool {
        self.last_odds.is_some()
    }

    /// Judges the next move. When no move is left, it rates the final board, and the review is done.
    pub fn step(&mut self, coach: &mut Coach) {
        if self.is_done() {
            return;
        }
        self.moments.take();
        let at = self.verdicts.len();
        let Some(&(board, played)) = self.moves.get(at) else {
            let odds = coach.odds(self.last);
            self.judge_last_tile(self.last, &odds);
            self.last_odds = Some(odds);
            return;
        };
        if let Some(verdict) = coach.judge(board, played) {
            self.judge_last_tile(board, &verdict.odds);
            self.verdicts.push(verdict);
        } else {
            // A legal game holds no blocked move, so the review treats this board as the last.
            self.moves.truncate(at);
            self.last = board;
        }
    }

    /// Returns the verdict on each move judged so far.
    pub fn verdicts(&self) -> &[Verdict] {
        &self.verdicts
    }

    /// Returns each unlucky tile so far, with the index of the move that it followed.
    pub fn bad_luck(&self) -> &[(usize, BadLuck)] {
        &self.bad_luck
    }

    /// Summarises the moves judged so far.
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
            self.bad_luck.push((at, luck));
        }
    }
}
