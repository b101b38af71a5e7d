//! The habits that a lesson can name. Each is counted on the boards, by the rules alone.

use std::iter::Sum;

use engine::Board;
use serde::{Deserialize, Serialize};
use solver::grid::Grid;

use crate::board::{Facts, Style, chain, large_top, trapped};

/// A board is crowded if it has at most this many free cells.
const CROWDED: usize = 3;
/// A move takes a risk if another's chance of lasting five moves is this much higher.
const RISK: f32 = 0.05;
/// From this tile on, a game is judged by what strong players work on.
const STRONG: u32 = 8192;
/// The chain is whole if it holds every tile of at least this value.
const IN_CHAIN: u32 = 256;
/// A change counts as beyond chance from this many standard errors.
const SURE: f32 = 2.0;

/// A stored review lists its figures by these numbers, so they never change. A new habit takes the next.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Habit {
    NoCorner = 0,
    LeavesCorner = 1,
    BreaksRow = 2,
    LeavesRowOpen = 3,
    TrapsTiles = 4,
    SkipsMerges = 5,
    TakesRisks = 6,
    /// Making a move after which the next may have to take the largest tile out of its corner.
    RisksForcedMove = 7,
    BreaksChain = 8,
}

/// How often a habit showed, out of the moves on which it could have.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Count {
    pub lapses: u32,
    pub occasions: u32,
}

impl Habit {
    /// The habits of a player who is on the way to 4096.
    pub const BEGINNER: [Self; 7] = [
        Self::NoCorner,
        Self::LeavesCorner,
        Self::BreaksRow,
        Self::LeavesRowOpen,
        Self::TrapsTiles,
        Self::SkipsMerges,
        Self::TakesRisks,
    ];

    /// Returns every habit, in the order of their numbers.
    pub fn every() -> impl Iterator<Item = Self> {
        [
            Self::NoCorner,
            Self::LeavesCorner,
            Self::BreaksRow,
            Self::LeavesRowOpen,
            Self::TrapsTiles,
            Self::SkipsMerges,
            Self::TakesRisks,
            Self::RisksForcedMove,
            Self::BreaksChain,
        ]
        .into_iter()
    }

    /// Returns the habit's identifier, for the catalogue and for storage.
    pub const fn id(self) -> &'static str {
        match self {
            Self::NoCorner => "no-corner",
            Self::LeavesCorner => "leaves-corner",
            Self::BreaksRow => "breaks-row",
            Self::LeavesRowOpen => "leaves-row-open",
            Self::TrapsTiles => "traps-tiles",
            Self::SkipsMerges => "skips-merges",
            Self::TakesRisks => "takes-risks",
            Self::RisksForcedMove => "risks-forced-move",
            Self::BreaksChain => "breaks-chain",
        }
    }

    pub(crate) fn is_strong(last: Board) -> bool {
        last.largest().is_some_and(|tile| tile.value() >= STRONG)
    }

    /// Returns whether the habit is a state of the board that lasts for many moves, rather than one move.
    const fn is_lasting(self) -> bool {
        matches!(self, Self::NoCorner | Self::LeavesRowOpen | Self::TrapsTiles | Self::BreaksChain)
    }

    /// Returns whether a move's result shows the habit, or `None` if the board is not one where it can.
    fn shows_in(self, facts: &Facts, open: &[Facts]) -> Option<bool> {
        let (before, after) = (facts.slide.before, facts.slide.board);
        let top = large_top(before);
        let is_crowded = before.empty_cells().count() <= CROWDED;
        match self {
            Self::NoCorner => top.map(|_| Style::of(Grid::fitted(after)) == Style::Loose),
            Self::LeavesCorner => facts.cornered().map(|_| !facts.ends_home()),
            Self::BreaksRow => facts.cornered().map(|_| facts.ends_home() && !facts.lifts().is_empty()),
            Self::LeavesRowOpen => facts.cornered().map(|_| !facts.home.is_locked(after)),
            Self::TrapsTiles => top.map(|_| !trapped(after).is_empty()),
            Self::SkipsMerges => Some(open.iter().any(|other| other.room() > facts.room())),
            Self::TakesRisks => {
                is_crowded.then(|| open.iter().any(|other| other.survival >= facts.survival + RISK))
            }
            Self::RisksForcedMove => facts.cornered().map(|_| facts.next.forced_out > 0.0),
            Self::BreaksChain => {
                let large = after.tiles().filter(|(_, tile)| tile.value() >= IN_CHAIN).count();
                (large > 2).then(|| chain(after).len() < large)
            }
        }
    }

    /// Returns whether the habit is rarer in the games `now` than in those `before`, beyond chance.
    pub(crate) fn is_rarer(self, before: &[Count], now: &[Count]) -> bool {
        // A game's boards are much alike, so its moves are worth far fewer independent trials.
        let (alike, most) = if self.is_lasting() { (10.0, 6.0) } else { (1.0, 60.0) };
        let trials = |games: &[Count]| {
            games.iter().map(|game| f32::min(game.occasions as f32 / alike, most)).sum::<f32>()
        };
        let share = |games: &[Count]| games.iter().copied().sum::<Count>().share();
        let (before_trials, now_trials) = (trials(before), trials(now));
        let mean = (share(before) * before_trials + share(now) * now_trials) / (before_trials + now_trials);
        share(before) - share(now)
            > SURE * (mean * (1.0 - mean) * (1.0 / before_trials + 1.0 / now_trials)).sqrt()
    }

    /// Counts the habit on one move. A habit of moves is counted only where the player had a choice.
    pub(crate) fn count(self, played: &Facts, open: &[Facts]) -> Count {
        let has_choice =
            || open.iter().any(|other| self.shows_in(other, open) != self.shows_in(played, open));
        let lapse = self.shows_in(played, open).filter(|_| self.is_lasting() || has_choice());
        Count { lapses: (lapse == Some(true)).into(), occasions: lapse.is_some().into() }
    }
}

impl Count {
    /// Returns the share of occasions with a lapse, from 0 to 1.
    pub fn share(self) -> f32 {
        self.lapses as f32 / self.occasions.max(1) as f32
    }
}

impl Sum for Count {
    fn sum<I: Iterator<Item = Self>>(counts: I) -> Self {
        counts.fold(Self::default(), |sum, count| Self {
            lapses: sum.lapses.saturating_add(count.lapses),
            occasions: sum.occasions.saturating_add(count.occasions),
        })
    }
}
