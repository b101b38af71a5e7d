//! Judges one move, by its odds and never by the tile that happened to fall.

use engine::{Board, Direction};
use serde::{Deserialize, Serialize};

use crate::choice::CLEARLY_WORSE;
use crate::facts::Facts;
use crate::reasons::Contrast;
use crate::structure::large_top;
use crate::{Advice, Coach, Effort, Grid, Odds, Reason, Style, losing_percent};

/// Two moves deep on an open board, and three or four on a crowded one.
const GLANCE: Effort = Effort::Nodes(1600);
const SECOND_OPINION: Effort = Effort::Nodes(10_000);
/// A move that loses less than this of the odds is as good as the best.
pub const SLIGHT: f32 = 0.01;
const MISTAKE: f32 = 0.06;
const BLUNDER: f32 = 0.20;
/// Games played on from a mistake must show at least this loss.
const BORNE_OUT: f32 = 0.05;
/// So must a search, as a share of the better move's value.
const AGREED: f32 = 0.02;
/// To add this much to an exact chance of losing is a mistake, however low the odds were.
const RECKLESS: f32 = 0.30;

/// From better to worse.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum Grade {
    /// No other move was open.
    Forced,
    Best,
    Good,
    /// It lost odds, but not many, or not for sure.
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
    /// That of the board before the move. `None` while all its tiles are small.
    pub style: Option<Style>,
    /// Whether it left fewer free cells than the best move.
    pub(crate) cramps: bool,
}

impl Verdict {
    /// The odds that moving this way gives up against the best move.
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
    /// The verdict on a move, unless it is blocked.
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
        // The chances of losing at once, and within five moves.
        let risks = |direction: Direction| {
            let at_once = board.slide(direction).map_or(0, |slide| losing_percent(slide.board));
            [at_once as f32 / 100.0, 1.0 - survival[direction as usize].unwrap_or(1.0)]
        };
        let reckless = |verdict: &Verdict| {
            let [best, own] = [verdict.best, played].map(risks);
            verdict.loss() > 0.0 && own.into_iter().zip(best).any(|(own, best)| own - best >= RECKLESS)
        };
        if verdict.loss() > CLEARLY_WORSE || reckless(&verdict) {
            // A poor move is held against the very move that a hint would give.
            verdict.best = advised.or_else(|| self.choose(board, &odds, Advice::EFFORT))?;
        }
        let borne_out = reckless(&verdict)
            || (verdict.loss() >= MISTAKE
                && self.search_agrees(board, played, verdict.best)
                && self.plays_out_worse(board, played, verdict.best, BORNE_OUT));
        self.graded(board, verdict, borne_out)
    }

    /// Fills in all that follows from a verdict's two moves. `borne_out` makes it a mistake.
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

    /// The steady player has blind spots of its own, and a move that only it minds is no mistake.
    fn search_agrees(&mut self, board: Board, played: Direction, better: Direction) -> bool {
        let values = self.values(board, SECOND_OPINION);
        values.of(played) <= values.of(better).map(|value| value * (1.0 - AGREED))
    }
}
