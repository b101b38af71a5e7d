//! Judges one move by its odds, never by the new tile that happened to follow it.

use engine::{Board, Direction};
use serde::{Deserialize, Serialize};

use crate::choice::CLEARLY_WORSE;
use crate::facts::Facts;
use crate::reasons::Contrast;
use crate::structure::large_top;
use crate::{Advice, Coach, Effort, Grid, Odds, Reason, Style, losing_percent};

/// The budget of the first, shallow search. It reaches two moves deep on an open board, and three or
/// four on a crowded one.
const GLANCE: Effort = Effort::Nodes(1600);
const SECOND_OPINION: Effort = Effort::Nodes(10_000);
/// A move that lowers the odds by less than this is as good as the best move.
pub const SLIGHT: f32 = 0.01;
const MISTAKE: f32 = 0.06;
const BLUNDER: f32 = 0.20;
/// A move is a mistake only if simulated games after it show at least this loss.
const BORNE_OUT: f32 = 0.05;
/// The search must also value the move lower than the better move, by at least this fraction.
const AGREED: f32 = 0.02;
/// A move that adds this much to the exact chance of losing is a mistake, however low the odds
/// already were.
const RECKLESS: f32 = 0.30;

/// The grade of a move. Grades are ordered from better to worse.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum Grade {
    /// No other move was open.
    Forced,
    Best,
    Good,
    /// The move lowered the odds, but the loss is too small or too uncertain to be a mistake.
    Inaccuracy,
    Mistake,
    Blunder,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Verdict {
    pub played: Direction,
    pub best: Direction,
    pub odds: Odds,
    pub grade: Grade,
    /// What the best move does better, if the loss is more than slight and a fact explains it.
    pub fault: Option<Reason>,
    /// The style of the board before the move, or `None` while every tile is below 32.
    pub style: Option<Style>,
    /// Whether the played move left fewer empty cells than the best move.
    pub(crate) cramps: bool,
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

    pub fn is_mistake(&self) -> bool {
        self.grade >= Grade::Mistake
    }
}

impl Coach {
    /// Returns the verdict on a move, or `None` if the move is blocked.
    pub fn judge(&mut self, board: Board, played: Direction) -> Option<Verdict> {
        self.judge_with(board, played, self.odds(board), None)
    }

    /// Judges a move as [`judge`](Self::judge) does, for a caller that already has the board's odds.
    /// If the caller also has the move that a hint gives, `advised` saves repeating that search.
    pub(crate) fn judge_with(
        &mut self,
        board: Board,
        played: Direction,
        odds: Odds,
        advised: Option<Direction>,
    ) -> Option<Verdict> {
        odds.of(played)?;
        let best = self.choose(board, &odds, GLANCE)?;
        let style = large_top(board).map(|_| Style::of(Grid::fitted(board)));
        let mut verdict =
            Verdict { played, best, odds, grade: Grade::Best, fault: None, style, cramps: false };
        if best == played {
            return self.graded(board, verdict, false);
        }

        let survival = self.slides.survival(board);
        // These are the chances of losing at once and of losing within five moves.
        let risks = |direction: Direction| {
            let at_once = board.slide(direction).map_or(0, |slide| losing_percent(slide.board));
            [at_once as f32 / 100.0, 1.0 - survival[direction as usize].unwrap_or(1.0)]
        };
        let reckless = |verdict: &Verdict| {
            let [best, own] = [verdict.best, played].map(risks);
            verdict.loss() > 0.0 && own.into_iter().zip(best).any(|(own, best)| own - best >= RECKLESS)
        };
        if verdict.loss() > CLEARLY_WORSE || reckless(&verdict) {
            // A poor move is compared with the move that a hint would give, so that review and hint agree.
            verdict.best = advised.or_else(|| self.choose(board, &odds, Advice::EFFORT))?;
        }
        let borne_out = reckless(&verdict)
            || (verdict.loss() >= MISTAKE
                && self.search_agrees(board, played, verdict.best)
                && self.plays_out_worse(board, played, verdict.best, BORNE_OUT));
        self.graded(board, verdict, borne_out)
    }

    /// Fills in the grade and the other fields that follow from the verdict's played and best moves.
    /// If `borne_out` is true, the loss has been confirmed and the move is a mistake or a blunder.
    pub(crate) fn graded(&self, board: Board, mut verdict: Verdict, borne_out: bool) -> Option<Verdict> {
        let (played, loss) = (verdict.played, verdict.loss());
        verdict.grade = match loss {
            _ if verdict.odds.chances.iter().flatten().count() == 1 => Grade::Forced,
            BLUNDER.. if borne_out => Grade::Blunder,
            _ if borne_out => Grade::Mistake,
            _ if verdict.best == played => Grade::Best,
            ..=CLEARLY_WORSE => Grade::Good,
            _ => Grade::Inaccuracy,
        };
        let room = |direction| board.slide(direction).map(|slide| slide.board.empty_cells().count());
        verdict.cramps = room(played) < room(verdict.best);
        verdict.fault = None;
        if loss >= SLIGHT || borne_out {
            let open = Facts::all(&self.slides, board);
            let facts = |direction| open.iter().find(|facts| facts.direction() == direction);
            verdict.fault = Contrast { better: facts(verdict.best)?, worse: facts(played)? }.reasons().next();
        }
        Some(verdict)
    }

    /// Whether the search also rates `played` clearly below `better`. The steady player has blind
    /// spots, and a move that is bad only for that player is not a mistake.
    fn search_agrees(&mut self, board: Board, played: Direction, better: Direction) -> bool {
        let values = self.values(board, SECOND_OPINION);
        values.of(played) <= values.of(better).map(|value| value * (1.0 - AGREED))
    }
}
