use engine::Status;
use saved::Help;

use crate::library::progress::Daily;
use crate::library::{Games, Library, Record, days};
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
    /// The days in a row, or 0 unless this is today's game and today is played.
    pub in_a_row: u32,
}

impl GameResult {
    pub fn of(game: &Record, status: Status, library: &Library) -> Self {
        let day = Day::of(game, library);
        Self {
            snapshot: Snapshot { board: game.board, tally: game.tally, status },
            autoplay: game.autoplay,
            help: game.help_used(),
            comparison: Comparison::of(game, &library.games),
            is_remembered: library.preferences.remember,
            challenge: Challenge::of(game),
            day,
            in_a_row: day.map_or(0, |day| days::in_a_row_to(library, day.date)),
        }
    }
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

impl Challenge {
    pub fn of(game: &Record) -> Option<Self> {
        game.challenge.map(|score| Self { score, beaten: game.highest > score })
    }
}

/// The date of a daily game, whose seed spells it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Day {
    pub date: u32,
    pub is_today: bool,
    /// Whether an earlier try is the one that counts.
    pub is_repeat: bool,
}

impl Day {
    /// Returns `None` for any other game.
    pub fn of(game: &Record, library: &Library) -> Option<Self> {
        let date = game.day()?;
        let first = days::first_try(library, date).filter(|first| first.is_real_try());
        Some(Self {
            date,
            is_today: date == library.today,
            is_repeat: first.is_some_and(|first| first.id != game.id),
        })
    }
}

/// What a friend is told: the result of a game, of a day's puzzle, or of both.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Shared {
    pub game: Option<GameResult>,
    pub puzzle: Option<(u32, Daily)>,
    /// The days in a row, or 0 unless this is about today.
    pub in_a_row: u32,
}
