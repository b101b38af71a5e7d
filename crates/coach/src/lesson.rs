//! The one thing to take from a game: the habit that cost most, or what went well.

use serde::{Deserialize, Serialize};

use crate::{Grade, Point, Style, Verdict, accuracy};

/// A game without a mistake is sound from this accuracy up, unless one habit cost it much.
const SOUND: u32 = 85;
const COSTLY: f32 = 0.25;
/// From this accuracy up, small losses that add up over a long game are no habit.
const FLAWLESS: u32 = 98;
/// A player has a corner if the largest tile is in one on this many percent of moves, and stays
/// for this many moves at a time.
const SETTLED: (u32, usize) = (20, 6);
/// Fewer moves than this cannot show that a player has none.
const TOO_FEW: usize = 20;
/// A player who leaves less room than the best move on this many percent of moves is wasteful.
const WASTEFUL: usize = 20;
/// No move counts for more of the odds than this, since one slip is not a habit.
const ONE_MOVE: f32 = 0.2;
/// The moves for which a broken corner or row takes the blame.
const AFTERMATH: usize = 20;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub enum Habit {
    NoCorner,
    LeavesCorner,
    BreaksRow,
    LeavesRowOpen,
    TrapsTiles,
    SkipsMerges,
    TakesRisks,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub enum Lesson {
    /// It cost odds on `count` moves, and first hurt after `first` moves.
    Change { habit: Habit, count: usize, first: usize },
    /// `cornered` is the percentage of moves with the largest tile in a corner, once it was large.
    Sound { moves: usize, cornered: Option<u32> },
    /// Odds were lost, but to no habit that the coach knows. The worst move came after `worst` moves.
    Scattered { worst: usize },
}

impl Habit {
    pub const ALL: [Self; 7] = [
        Self::NoCorner,
        Self::LeavesCorner,
        Self::BreaksRow,
        Self::LeavesRowOpen,
        Self::TrapsTiles,
        Self::SkipsMerges,
        Self::TakesRisks,
    ];
}

fn cornered_percent(verdicts: &[Verdict]) -> Option<u32> {
    let at_least = |style| verdicts.iter().filter(|verdict| verdict.style >= Some(style)).count() as u32;
    (100 * at_least(Style::Cornered)).checked_div(at_least(Style::Loose))
}

fn is_about_the_corner(verdict: &Verdict) -> bool {
    use Point::{KeepsCorner, NearsCorner, ReachesCorner, RegainsCorner, TowardCorner};
    matches!(
        verdict.fault.map(|fault| fault.point),
        Some(KeepsCorner(_) | RegainsCorner(_) | ReachesCorner(_) | NearsCorner { .. } | TowardCorner(_))
    )
}

/// What the whole game shows of a player, which decides what lies behind one move.
#[derive(Clone, Copy)]
struct Manner {
    settled: bool,
    wasteful: bool,
}

impl Manner {
    fn of(verdicts: &[Verdict]) -> Self {
        let cornered = |verdict: &Verdict| verdict.style >= Some(Style::Cornered);
        let exits = verdicts.windows(2).filter(|pair| cornered(&pair[0]) && !cornered(&pair[1])).count();
        let stays = verdicts.iter().filter(|verdict| cornered(verdict)).count() >= SETTLED.1 * exits;
        let cramping = verdicts.iter().filter(|verdict| verdict.cramps).count();
        Self {
            settled: verdicts.len() < TOO_FEW
                || stays && cornered_percent(verdicts).is_none_or(|percent| percent >= SETTLED.0),
            wasteful: 100 * cramping >= WASTEFUL * verdicts.len(),
        }
    }

    /// The habit that a move shows. The finer points could explain almost any loss, so they prove none.
    fn habit(self, verdict: &Verdict) -> Option<Habit> {
        Some(match verdict.fault?.point {
            _ if !self.settled && verdict.style == Some(Style::Loose) => Habit::NoCorner,
            Point::KeepsCorner(_) if self.settled => Habit::LeavesCorner,
            Point::KeepsCorner(_)
            | Point::RegainsCorner(_)
            | Point::ReachesCorner(_)
            | Point::NearsCorner { .. } => Habit::NoCorner,
            Point::KeepsRow { .. } => Habit::BreaksRow,
            Point::AvoidsForcedMove { .. } | Point::LocksRow(_) => Habit::LeavesRowOpen,
            Point::AvoidsTrap(_) | Point::Frees(_) => Habit::TrapsTiles,
            Point::Merges(_) | Point::Room { .. } => Habit::SkipsMerges,
            Point::Safer { .. } | Point::Lasts { .. } if self.wasteful && verdict.cramps => {
                Habit::SkipsMerges
            }
            Point::Safer { .. } | Point::Lasts { .. } => Habit::TakesRisks,
            _ => return None,
        })
    }

    /// The odds that a habit cost. When a player breaks up the corner or its row, what goes wrong
    /// in the next moves comes of that, until they are back in order.
    fn cost(self, habit: Habit, verdicts: &[Verdict]) -> f32 {
        let (mut breach, mut cost) = (None::<(usize, Habit)>, 0.0);
        for (at, verdict) in verdicts.iter().enumerate() {
            let own = self.habit(verdict);
            let fresh = own.filter(|own| matches!(own, Habit::LeavesCorner | Habit::BreaksRow));
            let lasting =
                breach.filter(|&(since, _)| at - since < AFTERMATH && verdict.style < Some(Style::Ordered));
            breach = fresh.map(|own| (at, own)).or(lasting);
            if breach.map(|(_, cause)| cause).or(own) == Some(habit) {
                cost += verdict.loss().min(ONE_MOVE);
            }
        }
        cost
    }
}

impl Lesson {
    /// The same lesson, for a game whose scoreboard already showed `moves` moves.
    #[must_use]
    pub const fn after(mut self, moves: usize) -> Self {
        if let Self::Change { first: at, .. } | Self::Scattered { worst: at } = &mut self {
            *at = at.saturating_add(moves);
        }
        self
    }

    pub fn of(verdicts: &[Verdict]) -> Self {
        let manner = Manner::of(verdicts);
        let changes = Habit::ALL.into_iter().filter_map(|habit| {
            let shown =
                || verdicts.iter().enumerate().filter(|(_, verdict)| manner.habit(verdict) == Some(habit));
            let hurt = || shown().filter(|(_, verdict)| verdict.grade > Grade::Good);
            // A loose corner takes the blame for any fault, but its example must be about the corner.
            let (first, _) = hurt()
                .find(|(_, verdict)| is_about_the_corner(verdict) || habit != Habit::NoCorner)
                .or(hurt().next())
                .or(shown().next())?;
            Some((manner.cost(habit, verdicts), Self::Change { habit, count: shown().count(), first }))
        });
        let costliest = changes.max_by(|a, b| a.0.total_cmp(&b.0));
        let needed = if costliest.is_some_and(|(cost, _)| cost >= COSTLY) { FLAWLESS } else { SOUND };
        if !verdicts.iter().any(Verdict::is_mistake)
            && accuracy(verdicts).is_none_or(|figure| figure >= needed)
        {
            return Self::Sound { moves: verdicts.len(), cornered: cornered_percent(verdicts) };
        }
        let worst = verdicts.iter().enumerate().max_by(|a, b| a.1.loss().total_cmp(&b.1.loss()));
        costliest.map_or(Self::Scattered { worst: worst.map_or(0, |(at, _)| at) }, |(_, change)| change)
    }
}
