//! Judges one move by its odds, never by the new tile that happened to follow it.

use engine::{Board, Direction};
use serde::{Deserialize, Serialize};
use solver::grid::Grid;
use solver::search::Effort;

use super::advice::Advice;
use super::choice::choose;
use super::grade::Grade;
use crate::board::{Facts, Style, five_move_survival, large_top};
use crate::coach::Coach;
use crate::explain::{Reason, faults};
use crate::odds::{CLEARLY_WORSE, RawOdds, ShownOdds, raw_odds, shown_odds};

/// The budget of the first, shallow search. It reaches two moves deep on an open board, and three or
/// four on a crowded one.
const GLANCE: Effort = Effort::Nodes(1600);
/// A move that lowers the odds by less than this is as good as the best move.
pub const SLIGHT: f32 = 0.01;
/// A move whose chance of surviving is this close to the highest takes no risk worth a closer look.
const AS_SAFE: f32 = 0.02;

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Verdict {
    /// The board before the move.
    pub board: Board,
    pub played: Direction,
    pub best: Direction,
    pub odds: RawOdds,
    pub grade: Grade,
    /// What the best move does better, if the loss is more than slight and a fact explains it.
    pub fault: Option<Reason>,
    /// The style of the board before the move, or `None` while every tile is below 32.
    pub style: Option<Style>,
    /// The numbers that the grade follows from, if it is worse than Good.
    pub(crate) shown: Option<ShownOdds>,
}

impl Verdict {
    /// Returns how far the odds of `direction` are below those of the best move, or `None` if it is
    /// blocked.
    pub fn loss_of(&self, direction: Direction) -> Option<f32> {
        Some((self.odds.of(self.best)? - self.odds.of(direction)?).max(0.0))
    }

    pub fn loss(&self) -> f32 {
        self.loss_of(self.played).unwrap_or(0.0)
    }

    /// Returns the loss that the player sees, in percentage points. It is 0 for a Good move.
    pub fn shown_loss(&self) -> u32 {
        self.shown.and_then(|shown| shown.loss_of(self.played)).unwrap_or(0)
    }

    pub fn is_mistake(&self) -> bool {
        self.grade >= Grade::Mistake
    }
}

/// Returns the verdict on a move, or `None` if the move is blocked.
pub fn judge(coach: &mut Coach, board: Board, played: Direction) -> Option<Verdict> {
    let (odds, survival) = (raw_odds(coach, board), five_move_survival(&coach.solver.slides, board));
    let safest = survival.into_iter().flatten().fold(0.0, f32::max);
    let is_sound =
        odds.top() - odds.of(played)? <= CLEARLY_WORSE && safest - survival[played as usize]? <= AS_SAFE;
    // A doubtful move is compared with the move that a hint would give, so that review and hint agree.
    let best = choose(coach, board, &odds, if is_sound { GLANCE } else { Advice::EFFORT })?;
    let shown = (!is_sound && best != played).then(|| shown_odds(coach, board, &odds, best, &[played]));
    graded(coach, board, played, best, odds, shown)
}

/// Returns the verdict that follows from the `shown` odds. Without them the move is sound.
pub fn graded(
    coach: &Coach,
    board: Board,
    played: Direction,
    best: Direction,
    odds: RawOdds,
    shown: Option<ShownOdds>,
) -> Option<Verdict> {
    let grade = match shown {
        _ if board.open_directions().eq([played]) => Grade::Forced,
        Some(shown) => Grade::of(&shown, played)?,
        None if played == best => Grade::Best,
        None => Grade::Good,
    };
    let style = large_top(board).map(|_| Style::of(Grid::fitted(board)));
    let shown = shown.filter(|_| grade > Grade::Good).map(|shown| shown.against(played));
    let mut verdict = Verdict { board, played, best, odds, grade, fault: None, style, shown };
    if verdict.loss() >= SLIGHT || grade > Grade::Good {
        let open = Facts::all(&coach.solver.slides, board);
        let facts = |direction| open.iter().find(|facts| facts.direction() == direction);
        let (better, worse) = (facts(best)?, facts(played)?);
        let look_further =
            || (grade > Grade::Good).then(|| faults::last_resort(&coach.solver.slides, better, worse));
        verdict.fault = faults::first(better, worse).or_else(|| look_further()?);
    }
    Some(verdict)
}
