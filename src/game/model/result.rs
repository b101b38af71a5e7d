use engine::Start;
use saved::Help;

use crate::library::{Games, Record};
use crate::model::Snapshot;

/// All that a dialog or a shared text says of the current game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct GameResult {
    pub snapshot: Snapshot,
    pub autoplay: bool,
    pub help: Help,
    pub comparison: Option<Comparison>,
    /// Whether games outlive the tab.
    pub is_remembered: bool,
    pub challenge: Option<Challenge>,
    pub day: Option<Day>,
}

/// A score is compared with this many earlier games at most.
const COMPARED: usize = 10;

/// How a score stands among the player's own.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Comparison {
    Best,
    Better {
        than: usize,
        of: usize,
    },
    /// It beats none of the recent games. This holds the best score.
    Behind(u32),
}

impl Comparison {
    pub fn of(game: &Record, games: &Games) -> Option<Self> {
        let score = Some(game.tally.score).filter(|&score| game.is_own() && game.is_kept() && score > 0)?;
        if score >= games.best() {
            return Some(Self::Best);
        }
        let counts =
            |other: &&Record| other.id != game.id && other.is_own() && (other.is_over() || other.is_long());
        let earlier = games.listed().rev().filter(counts).take(COMPARED);
        Some(match (earlier.clone().filter(|other| other.tally.score < score).count(), earlier.count()) {
            (0, _) => Self::Behind(games.best()),
            (than, of) => Self::Better { than, of },
        })
    }
}

/// A friend's score to beat.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Challenge {
    pub score: u32,
    pub beaten: bool,
}

/// The date of a daily game, whose seed spells it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Day {
    pub year: u32,
    pub month: u32,
    pub day: u32,
    pub is_today: bool,
}

impl Day {
    /// Returns `None` for any other game.
    pub fn of(start: Start, today: u32) -> Option<Self> {
        let date = u32::try_from(start.seed.0).ok().filter(|_| start.position.is_none())?;
        let (year, month, day) = (date / 10_000, date / 100 % 100, date % 100);
        let days_in_month = match month {
            2 => 28 + u32::from(year % 4 == 0),
            4 | 6 | 9 | 11 => 30,
            1..=12 => 31,
            _ => 0,
        };
        let is_date = (2000..2100).contains(&year) && (1..=days_in_month).contains(&day);
        is_date.then_some(Self { year, month, day, is_today: date == today })
    }
}
