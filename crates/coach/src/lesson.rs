//! Chooses the one lesson to take from a game: the habit that cost most, or what went well.

use serde::{Deserialize, Serialize};

use crate::{Grade, Point, Style, Verdict, accuracy};

/// A game without a mistake is called sound if its accuracy is at least `SOUND`, unless one habit
/// lost a total of `COSTLY` or more in odds.
const SOUND: u32 = 85;
const COSTLY: f32 = 0.25;
/// A game without a mistake and with at least this accuracy is always called sound, because tiny
/// losses that add up over a long game are not a habit.
const FLAWLESS: u32 = 98;
/// A player has settled on a corner if the largest tile is in a corner on at least this percentage of
/// moves, and stays there for at least this many moves at a time on average.
const SETTLED: (u32, usize) = (20, 6);
/// A game of fewer moves than this is too short to show that the player has no corner.
const TOO_FEW: usize = 20;
/// A player is wasteful if at least this percentage of moves leave fewer empty cells than the best
/// move would.
const WASTEFUL: usize = 20;
/// The most that one move's loss adds to a habit's cost. There is a limit because one slip is not a habit.
const ONE_MOVE: f32 = 0.2;
/// After a player breaks up the corner or its row, losses are blamed on that for up to this many moves.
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
    /// The habit lowered the odds on `count` moves. The move given as its example came after `first` moves.
    Change { habit: Habit, count: usize, first: usize },
    /// The game was played well. `cornered` is the percentage of moves with the largest tile in a
    /// corner, counted once that tile was at least 32.
    Sound { moves: usize, cornered: Option<u32> },
    /// The moves lost odds, but not through any habit that the coach knows. The worst move came after
    /// `worst` moves.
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

/// How the player played over the whole game. This decides which habit a single poor move is blamed on.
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

    /// Returns the habit that a move shows. The minor kinds of [`Point`] could explain almost any
    /// loss, so they are not taken as evidence of a habit.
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

    /// Returns the total odds that a habit lost. When a player breaks up the corner or its row, the
    /// losses of the following moves are blamed on that too, until the row is back in order.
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
    /// Returns the lesson with its move numbers shifted, for a game whose move count started at `moves`.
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
            // `NoCorner` is blamed for any fault made while the largest tile is out of a corner, so
            // an example whose fault is really about the corner is preferred.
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
