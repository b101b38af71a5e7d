//! The advised move, and why.

use engine::{Board, Cells, Direction, Tile};
use serde::{Deserialize, Serialize};
use solver::grid::Slides;
use solver::search::Effort;

use super::choice::choose;
use super::grade::Grade;
use crate::board::Facts;
use crate::coach::Coach;
use crate::explain::{Point, Reason, faults, merits};
use crate::odds::{RawOdds, ShownOdds, raw_odds, shown_odds};

/// A hint mentions a new largest tile if it has at least this value.
const MILESTONE: u32 = 128;

/// The advised move and the reasons for it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Advice {
    pub board: Board,
    pub direction: Direction,
    pub grounds: Grounds,
    /// The new largest tile that the move makes, if that tile is at least 128.
    pub makes: Option<Tile>,
    pub odds: RawOdds,
    /// The numbers to show in place of the raw odds.
    pub shown: ShownOdds,
    pub(crate) aside: Option<Aside>,
}

/// Why the advised move is preferred to the others.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Grounds {
    OnlyMove,
    /// Every open move is about as good.
    CloseCall,
    /// Something that the advised move does, and every move that fails to do it.
    Reason(Reason, Vec<Direction>),
    /// The search prefers the advised move to this rival, but the coach can name no reason.
    Search(Direction),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Departure {
    pub tile: Tile,
    /// Whether every open move takes the tile out of its corner.
    pub forced: bool,
}

/// A hint's second sentence.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) enum Aside {
    /// Another move has this higher risk of ending the game, in percent.
    Danger(Direction, u32),
    /// The advised move has this risk, and no other move has more.
    OwnRisk(u32),
    MakesToo(Direction),
    Departs(Departure),
    /// Every move but this one is fine.
    OnlyBad(Direction, Option<Reason>),
    /// A second merit, which sets the move apart from those that share the first.
    Also(Reason),
    /// What is wrong with a worse move, if a fact says so.
    Against(Direction, Option<Reason>),
    AsGood(Direction),
    AllAsGood,
}

impl Advice {
    /// The search budget for a hint. It takes a few milliseconds, so even a slow phone answers at once.
    pub const EFFORT: Effort = Effort::Nodes(50_000);

    /// Returns the cells of the tiles that the hint mentions.
    pub fn cells(&self) -> Cells {
        let second = match self.aside {
            Some(Aside::Also(reason) | Aside::OnlyBad(_, Some(reason)) | Aside::Against(_, Some(reason))) => {
                Some(reason)
            }
            _ => None,
        };
        self.reason().into_iter().chain(second).flat_map(|reason| reason.cells.iter()).collect()
    }

    pub(crate) const fn reason(&self) -> Option<Reason> {
        if let Grounds::Reason(reason, _) = self.grounds { Some(reason) } else { None }
    }
}

/// The advised move and the other open moves, which are sorted from the highest chance down.
struct Candidates<'a> {
    slides: &'a Slides,
    advised: &'a Facts,
    others: Vec<&'a Facts>,
    /// The advised move's merits, the most important first.
    merits: Vec<Reason>,
    shown: ShownOdds,
}

impl Candidates<'_> {
    fn is_worse(&self, other: &Facts) -> bool {
        Grade::of(&self.shown, other.direction()) > Some(Grade::Good)
    }

    /// A move that gives up the corner or a new largest tile is not called equal, whatever its number.
    fn is_equal(&self, other: &Facts) -> bool {
        let is_major = |merit: &&Reason| merits::weight(merit.point, other.slide.before) >= merits::MAJOR;
        !self.is_worse(other) && self.merits.iter().filter(is_major).all(|&merit| merits::holds(merit, other))
    }

    fn lacking(&self, merit: Reason) -> impl Iterator<Item = &Facts> {
        self.others.iter().copied().filter(move |other| faults::is_false_of(self.slides, merit, other))
    }

    /// Returns the most important merit that all of `rivals` lack, or else the one that most of them lack.
    fn merit_against(&self, rivals: &[&Facts]) -> Option<Reason> {
        let lack = |merit: &Reason| rivals.iter().filter(|rival| !merits::holds(*merit, rival)).count();
        self.merits.iter().copied().rev().max_by_key(lack).filter(|merit| lack(merit) > 0)
    }

    /// Returns what the player must hear besides the reason, if there is anything.
    fn warning(&self, departure: Option<Departure>) -> Option<Aside> {
        let own_risk = self.advised.losing_percent();
        let riskiest = self.others.iter().max_by_key(|other| other.losing_percent());
        let danger = riskiest.filter(|other| other.losing_percent() > own_risk);
        let makes_too =
            self.others.iter().find(|other| makes(other).is_some() && makes(other) == makes(self.advised));
        (makes_too.map(|other| Aside::MakesToo(other.direction())))
            .or(danger.map(|other| Aside::Danger(other.direction(), other.losing_percent())))
            .or((own_risk > 0).then_some(Aside::OwnRisk(own_risk)))
            .or(departure.map(Aside::Departs))
    }

    fn only_bad(&self) -> Option<Aside> {
        let [bad] = self.refused().collect::<Vec<_>>()[..] else {
            return None;
        };
        let is_about_the_corner =
            |fault: &Reason| matches!(fault.point, Point::KeepsCorner(_) | Point::KeepsRow { .. });
        let fault = faults::first(self.advised, bad).filter(is_about_the_corner);
        (self.others.len() > 1).then_some(Aside::OnlyBad(bad.direction(), fault))
    }

    /// Chooses the two sentences, so that together they fit the advised move and no other.
    fn explain(&self, departure: Option<Departure>) -> (Option<Reason>, Option<Aside>) {
        let made = self.merits.first().copied().filter(|_| makes(self.advised).is_some());
        if let Some(aside) = self.warning(departure).or_else(|| self.only_bad()) {
            let safeguard = self.others.iter().find_map(|other| match aside {
                Aside::Danger(risky, _) if risky == other.direction() => {
                    faults::safeguard(self.advised, other)
                }
                _ => None,
            });
            // The second sentence deals with the one bad move, so the first must rule out the rest.
            let rivals = Vec::from_iter(self.others.iter().copied().filter(|other| match aside {
                Aside::OnlyBad(bad, Some(_)) => bad != other.direction(),
                _ => true,
            }));
            let reason = made.or(safeguard).or(self.merit_against(&rivals));
            let reason = reason.or(self.any_merit());
            return match aside {
                Aside::OnlyBad(bad, fault) if fault == reason => (reason, Some(Aside::OnlyBad(bad, None))),
                _ => (reason, Some(aside)),
            };
        }
        let unequal =
            self.merits.iter().find(|&&merit| self.lacking(merit).any(|other| !self.is_equal(other)));
        let Some(reason) = made.or(unequal.copied()).or(self.merit_against(&self.others)) else {
            return (self.any_merit(), self.equality());
        };
        let sharing =
            Vec::from_iter(self.others.iter().copied().filter(|other| merits::holds(reason, other)));
        (Some(reason), self.merit_against(&sharing).map(Aside::Also).or_else(|| self.equality()))
    }

    fn equality(&self) -> Option<Aside> {
        let equal = self.others.iter().find(|other| self.is_equal(other))?;
        let are_all = self.others.len() > 1 && self.others.iter().all(|other| self.is_equal(other));
        Some(if are_all { Aside::AllAsGood } else { Aside::AsGood(equal.direction()) })
    }

    /// Where the reason is true of every move, and yet one is worse, the next few moves may say why.
    fn look_further(&self, reason: Option<Reason>) -> Option<Reason> {
        let is_telling = reason.is_some_and(|reason| self.lacking(reason).next().is_some())
            || makes(self.advised).is_some();
        faults::later_merge(self.slides, self.advised, self.refused().next().filter(|_| !is_telling)?)
    }

    fn refused(&self) -> impl Iterator<Item = &Facts> {
        self.others.iter().copied().filter(|other| self.is_worse(other))
    }

    /// Returns the worse moves that the reason fits too, and that the aside says nothing against.
    fn unanswered(&self, reason: Reason, aside: Option<Aside>) -> Vec<&Facts> {
        let is_answered = |other: &Facts| match aside {
            Some(Aside::Also(second)) => faults::is_false_of(self.slides, second, other),
            Some(Aside::Danger(way, _) | Aside::OnlyBad(way, Some(_))) => way == other.direction(),
            _ => false,
        };
        self.refused()
            .filter(|other| !is_answered(other) && !faults::is_false_of(self.slides, reason, other))
            .collect()
    }

    /// A reason must be false of every worse move, unless the aside says what is wrong with that move. If no
    /// merit will do, the hint praises nothing.
    fn tell_apart(&self, reason: Option<Reason>, aside: Option<Aside>) -> (Option<Reason>, Option<Aside>) {
        if reason.is_some_and(|reason| self.unanswered(reason, aside).is_empty())
            || self.refused().count() == 0
        {
            return (reason, aside);
        }
        let warning =
            aside.filter(|aside| matches!(aside, Aside::Danger(..) | Aside::OwnRisk(_) | Aside::Departs(_)));
        let telling = |merit: Reason| match self.unanswered(merit, warning)[..] {
            [] => Some((Some(merit), warning.or_else(|| self.equality()))),
            [other] if warning.is_none() => {
                // The sentence on a forced move is too long to follow another on a phone.
                let is_short = |fault: &Reason| !matches!(fault.point, Point::AvoidsForcedMove { .. });
                let fault = faults::first(self.advised, other).filter(is_short)?;
                Some((Some(merit), Some(Aside::Against(other.direction(), Some(fault)))))
            }
            _ => None,
        };
        reason.iter().chain(&self.merits).copied().find_map(telling).unwrap_or_else(|| {
            let faulted = self.refused().map(|other| (other.direction(), faults::first(self.advised, other)));
            let against = faulted.min_by_key(|(_, fault)| fault.is_none());
            (None, warning.or(against.map(|(way, fault)| Aside::Against(way, fault))))
        })
    }

    /// Returns a merit to name when none sets the move apart.
    fn any_merit(&self) -> Option<Reason> {
        self.merits.iter().copied().find(|merit| !matches!(merit.point, Point::OnEdge(_)))
    }

    fn grounds(&self, reason: Option<Reason>) -> Grounds {
        match (reason, self.others.iter().find(|other| !self.is_equal(other))) {
            _ if self.others.is_empty() => Grounds::OnlyMove,
            (Some(reason), _) => {
                Grounds::Reason(reason, self.lacking(reason).map(Facts::direction).collect())
            }
            (None, Some(rival)) => Grounds::Search(rival.direction()),
            (None, None) => Grounds::CloseCall,
        }
    }
}

fn makes(facts: &Facts) -> Option<Tile> {
    let slide = facts.slide;
    slide.board.largest().filter(|&tile| Some(tile) > slide.before.largest() && tile.value() >= MILESTONE)
}

/// Returns the advice for a board, or `None` if the board is stuck.
pub fn advise(coach: &mut Coach, board: Board) -> Option<Advice> {
    let odds = raw_odds(coach, board);
    let direction = choose(coach, board, &odds, Advice::EFFORT)?;
    let shown = shown_odds(coach, board, &odds, direction, &Direction::ALL);
    Some(explained(coach, board, odds, shown))
}

/// Returns the advice to make the move that `shown` calls best.
pub fn explained(coach: &Coach, board: Board, odds: RawOdds, shown: ShownOdds) -> Advice {
    let open = Facts::all(&coach.solver.slides, board);
    let facts = |(way, _)| open.iter().find(|facts| facts.direction() == way);
    let mut others = Vec::from_iter(shown.ranked().into_iter().filter_map(facts));
    let advised = others.remove(0);
    let candidates =
        Candidates { slides: &coach.solver.slides, advised, others, merits: merits::of(advised), shown };

    let departure =
        advised.uncorners().map(|tile| Departure { tile, forced: !open.iter().any(Facts::ends_home) });
    let (reason, aside) = candidates.explain(departure);
    let (reason, aside) = candidates.tell_apart(candidates.look_further(reason).or(reason), aside);
    let grounds = candidates.grounds(reason);
    Advice { board, direction: shown.best, grounds, makes: makes(advised), odds, shown, aside }
}
