//! Analyses one board: the advice for it, and the verdict on the move that was played from it.

use engine::{Board, Cells, Direction};
use serde::{Deserialize, Serialize};

use super::advice::{Advice, advise, explained};
use super::choice::choose;
use super::grade::Grade;
use super::sequel::Sequel;
use super::verdict::{Verdict, graded};
use crate::board::Facts;
use crate::coach::Coach;
use crate::explain::{Point, Reason, faults, merits};
use crate::odds::{Cost, FINE_EFFORT, ShownOdds, fine_costs, raw_odds, shown_odds};

/// The advice for a board and the verdict on its move.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Analysis {
    /// `None` for a stuck board.
    pub advice: Option<Advice>,
    /// The verdict's `best` is always the advised move. The verdict is a mistake exactly when a
    /// review calls the move a mistake.
    pub verdict: Option<Verdict>,
    /// What the played move gave up.
    pub cost: Option<Cost>,
    /// What the played move does well. If it is faulted for a risk, which names no tile, this is what
    /// the advised move does well.
    pub(crate) merit: Option<Reason>,
    /// Where no short reason explains a loss: what follows the played move, and what follows the advised one.
    pub sequels: Vec<Sequel>,
}

impl Analysis {
    /// Returns the cells of the tiles that the comment mentions.
    pub fn cells(&self) -> Cells {
        match self.verdict.filter(|verdict| verdict.grade != Grade::Best) {
            Some(Verdict { grade, fault, .. }) => {
                self.merit.or(fault.filter(|_| grade > Grade::Good)).map(|reason| reason.cells)
            }
            None => self.advice.as_ref().map(Advice::cells),
        }
        .unwrap_or_default()
    }
}

/// Returns the advice for `board`, and the verdict on `played` if that move is given and open.
pub fn analyse(coach: &mut Coach, board: Board, played: Option<Direction>) -> Analysis {
    let advice = advise(coach, board);
    with_advice(coach, board, played, advice)
}

/// Does the same for a test, with fine grades wherever the endgame table knows the board.
pub fn examine(coach: &mut Coach, board: Board, played: Option<Direction>) -> Analysis {
    let odds = raw_odds(coach, board);
    let Some(best) = choose(coach, board, &odds, Advice::EFFORT) else {
        return with_advice(coach, board, played, None);
    };
    let costs = fine_costs(coach, board, &odds, best, FINE_EFFORT);
    let shown = match costs {
        Some(costs) => ShownOdds::fine(&odds, best, costs),
        None => shown_odds(coach, board, &odds, best, &Direction::ALL),
    };
    let advice = explained(coach, board, odds, shown);
    let analysis = with_advice(coach, board, played, Some(advice));
    let cost = costs.zip(played).map_or(analysis.cost, |(costs, played)| costs[played as usize]);
    Analysis { cost, ..analysis }
}

fn with_advice(
    coach: &mut Coach,
    board: Board,
    played: Option<Direction>,
    advice: Option<Advice>,
) -> Analysis {
    let (Some(advised), Some(played)) = (&advice, played) else {
        return Analysis { advice, verdict: None, cost: None, merit: None, sequels: Vec::new() };
    };
    let verdict = graded(coach, board, played, advised.direction, advised.odds, Some(advised.shown));
    let open = Facts::all(&coach.solver.slides, board);
    let facts = |direction| open.iter().find(|facts| facts.direction() == direction);
    let merit = match verdict {
        Some(Verdict { grade: Grade::Forced, .. }) | None => None,
        Some(Verdict { grade: Grade::Best, .. }) => advised.reason(),
        Some(Verdict { grade: Grade::Good, .. }) => facts(played).and_then(|own| {
            let all = merits::of(own);
            let sets_it_apart = |merit: &&Reason| open.iter().any(|other| !merits::holds(**merit, other));
            let is_refused =
                |other: &&Facts| Grade::of(&advised.shown, other.direction()) > Some(Grade::Good);
            let telling = || {
                all.iter().filter(|&&merit| {
                    open.iter().filter(is_refused).all(|other| !merits::holds(merit, other))
                })
            };
            telling()
                .find(sets_it_apart)
                .or(telling().find(|merit| !matches!(merit.point, Point::OnEdge(_))))
                .copied()
        }),
        Some(Verdict { fault: Some(fault), .. }) if fault.cells != Cells::default() => None,
        Some(_) => {
            facts(advised.direction).zip(facts(played)).and_then(|(best, own)| faults::safeguard(best, own))
        }
    };
    let is_unexplained =
        verdict.is_some_and(|verdict| verdict.grade > Grade::Good && verdict.fault.is_none());
    let ways = [played, advised.direction].into_iter().filter(|_| is_unexplained);
    let sequels = ways.filter_map(|way| Sequel::typical(coach, board, way)).collect();
    // Without fine odds, a loss that is too small for a grade is too uncertain for a cost.
    let is_sound = verdict.is_some_and(|verdict| verdict.grade <= Grade::Good);
    let cost = if is_sound { Some(Cost::default()) } else { advised.shown.cost_of(played, &advised.odds) };
    Analysis { cost, advice, verdict, merit, sequels }
}
