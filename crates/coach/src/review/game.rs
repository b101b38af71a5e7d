//! Reviews a game move by move, and sums it up.

use engine::{Board, Direction, Tile};

use super::accuracy::{accuracy, stages};
use super::blame::{habits_in_game, habits_of};
use super::ending::{Ending, Survival};
use super::habit::{Count, Habit};
use super::jam_risk::jam_risk_of_random_play;
use super::lesson::Lesson;
use super::level::{tile_of_score, typical_score};
use super::luck::BadLuck;
use super::summary::{FaultedMove, Summary};
use crate::board::Facts;
use crate::coach::Coach;
use crate::judge::{Grade, Verdict, judge};
use crate::odds::{RawOdds, raw_odds, shown_odds};

/// A review in progress. It advances one move at a time, so that its caller can report progress or
/// cancel it.
pub struct Review {
    pub(crate) moves: Vec<(Board, Direction)>,
    last: Board,
    verdicts: Vec<Verdict>,
    bad_luck: Vec<(usize, BadLuck)>,
    /// One count for each of [`Habit::every`].
    counts: Vec<Count>,
    level: Option<Tile>,
    jam_risks: Vec<u8>,
    survivals: Vec<Survival>,
    faulted_moves: Vec<FaultedMove>,
    /// The odds on the game's last board. They are computed once every move has been judged.
    pub(crate) last_odds: Option<RawOdds>,
}

impl Review {
    /// Starts a review. `moves` pairs each board with the move made on it, and `last` is the final board.
    pub fn new(moves: Vec<(Board, Direction)>, last: Board) -> Self {
        Self {
            moves,
            last,
            verdicts: Vec::new(),
            bad_luck: Vec::new(),
            counts: Habit::every().map(|_| Count::default()).collect(),
            level: None,
            jam_risks: Vec::new(),
            survivals: Vec::new(),
            faulted_moves: Vec::new(),
            last_odds: None,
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
        let at = self.verdicts.len();
        let Some(&(board, played)) = self.moves.get(at) else {
            let odds = raw_odds(coach, self.last);
            self.judge_last_tile(self.last, &odds);
            self.level = typical_score(coach, &self.moves, self.last).map(tile_of_score);
            self.last_odds = Some(odds);
            return;
        };
        if let Some(verdict) = judge(coach, board, played) {
            self.judge_last_tile(board, &verdict.odds);
            self.note(coach, &verdict);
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

    /// Summarises the game. Call it once the review [is done](Self::is_done).
    pub fn summary(&self) -> Summary {
        let habits = habits_of(&self.verdicts);
        let faulted = |faulted: &FaultedMove| FaultedMove { habit: habits[faulted.at], ..*faulted };
        Summary {
            accuracy: accuracy(&self.verdicts),
            stages: stages(&self.verdicts),
            mistakes: self.verdicts.iter().filter(|verdict| verdict.is_mistake()).count(),
            unlucky_tiles: self.bad_luck.len(),
            lesson: Lesson::of(&self.verdicts),
            habits: habits_in_game(&self.verdicts, &self.counts),
            ending: Ending::of(&self.verdicts, &self.survivals, self.last),
            level: self.level,
            jam_risks: self.jam_risks.clone(),
            faulted_moves: self.faulted_moves.iter().map(faulted).collect(),
        }
    }

    /// Counts the habits and the jam risk of a move, and notes whether its board would make a puzzle.
    fn note(&mut self, coach: &mut Coach, verdict: &Verdict) {
        let Verdict { board, played, best, odds, grade, .. } = *verdict;
        let open = Facts::all(&coach.solver.slides, board);
        let Some(own) = open.iter().find(|facts| facts.direction() == played) else { return };
        self.jam_risks.push(jam_risk_of_random_play(&coach.solver.slides, own.slide.board));
        let safest = open.iter().map(|facts| facts.survival).fold(0.0, f32::max);
        self.survivals.push(Survival { played: own.survival, best: safest });
        for (sum, habit) in self.counts.iter_mut().zip(Habit::every()) {
            *sum = [*sum, habit.count(own, &open)].into_iter().sum();
        }
        if grade > Grade::Good {
            let shown = shown_odds(coach, board, &odds, best, &Direction::ALL);
            let is_answer = |&way: &Direction| Grade::of(&shown, way) <= Some(Grade::Good);
            let has_one_answer = board.open_directions().filter(is_answer).count() == 1;
            self.faulted_moves.push(FaultedMove {
                at: self.verdicts.len(),
                loss: verdict.shown_loss(),
                habit: None,
                has_one_answer,
            });
        }
    }

    fn judge_last_tile(&mut self, next: Board, odds: &RawOdds) {
        let Some(at) = self.verdicts.len().checked_sub(1) else { return };
        if let Some(luck) = BadLuck::of(self.moves[at].0, &self.verdicts[at], next, odds) {
            self.bad_luck.push((at, luck));
        }
    }
}
