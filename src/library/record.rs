//! One game as it is stored, and the one rule by which two copies of it meet.

use std::fmt::{self, Write};

use coach::review::{Count, Evidence, Habit, Habits};
use engine::{Board, Tally, Tile};
use saved::{Help, Run, checksum};

use super::date::is_date;
use super::version::Version;

const FORMAT: u64 = 1;
/// Bring back prefers a game of this many moves, and a shorter one says too little about its player.
pub const LONG_GAME: u32 = 20;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct GameId(pub u64);

impl GameId {
    /// Returns the id that a text always gets, so that a step which is repeated adds no second game.
    pub fn of(text: &str) -> Self {
        // This is FNV-1a. The standard library's hash may change from one release to the next.
        Self(text.bytes().fold(0xcbf2_9ce4_8422_2325, |hash, byte| {
            (hash ^ u64::from(byte)).wrapping_mul(0x0100_0000_01b3)
        }))
    }

    pub fn fragment(self) -> String {
        format!("#game={}", self.0)
    }

    pub fn in_fragment(fragment: &str) -> Option<Self> {
        fragment.strip_prefix("#game=")?.split('&').next()?.parse().ok().map(Self)
    }
}

/// A time in milliseconds since 1970, and the player's own date then, as in 20261225.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Moment {
    pub time: u64,
    pub date: u32,
}

/// Why a line cannot be read.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Unreadable {
    Damaged,
    Newer,
}

/// What the review of a game found.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct PastReview {
    /// Of two reviews of a game, the one with the higher revision stands.
    pub revision: u64,
    pub level: Option<Tile>,
    /// The habit to work on after this game, unless the player has dismissed it.
    pub focus: Option<Habit>,
    pub habits: Habits,
}

/// It displays as its stored line. All that a list shows can be read without playing the moves again.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Record {
    pub id: GameId,
    pub version: Version,
    /// The time of the first move.
    pub began: u64,
    pub played: Moment,
    /// The date on which it was first won or lost, or 0.
    pub decided: u32,

    /// The run link, with all that Redo can repeat. A result from an older release has none.
    pub link: String,
    /// How many of the link's last actions are undone.
    pub undone: u32,
    /// The board of an older result holds only its largest tile.
    pub board: Board,
    pub tally: Tally,
    /// How many moves were made here, whether they were undone or not. It is 0 if the game was only opened.
    pub made: u32,
    /// The highest score and the largest tile that the player's own moves have made.
    pub highest: u32,
    pub largest: Option<Tile>,
    pub challenge: Option<u32>,

    pub autoplay: bool,
    pub help: Help,
    /// What `made` was when the player first saw advice about this game.
    pub advice: Option<u32>,
    /// Whether it came part-played from someone's link or file.
    pub is_borrowed: bool,
    /// An older release kept a best score and reviews whose games are gone. They count, but have no row.
    pub is_unlisted: bool,
    pub review: Option<PastReview>,
}

impl Record {
    /// Returns whether the player has moved in it. Any other game stays in its tab, and is not listed.
    pub const fn is_kept(&self) -> bool {
        self.made > 0
    }

    pub const fn is_own(&self) -> bool {
        !self.autoplay && !self.is_borrowed
    }

    pub const fn is_long(&self) -> bool {
        self.tally.moves.saturating_add(self.undone) >= LONG_GAME
    }

    /// Returns whether it went far enough to count as a try at a day's game.
    pub const fn is_real_try(&self) -> bool {
        self.is_long() || self.decided > 0
    }

    pub const fn has_moves(&self) -> bool {
        !self.link.is_empty()
    }

    pub fn is_over(&self) -> bool {
        !self.has_moves() || self.board.is_stuck()
    }

    /// Returns its help. Advice counts once a move has followed it.
    pub fn help_used(&self) -> Help {
        Help { coach: self.help.coach || self.advice.is_some_and(|seen| self.made > seen), ..self.help }
    }

    /// Returns its review, if that says something about the player.
    pub fn own_review(&self) -> Option<&PastReview> {
        self.review.as_ref().filter(|_| self.is_own() && (self.is_long() || !self.has_moves()))
    }

    pub fn seed(&self) -> &str {
        self.link.split('.').nth(1).unwrap_or_default()
    }

    /// Returns its date, if it is the player's own try at a day's game.
    pub fn day(&self) -> Option<u32> {
        let is_dealt = self.link.split('.').nth(2) == Some("0") && !self.is_borrowed;
        self.seed().parse().ok().filter(|&date| is_dealt && is_date(date))
    }

    pub fn stands_at(&self, board: Board, tally: Tally) -> bool {
        self.board == board && self.tally == tally
    }

    /// Returns whether the two were one game, until two tabs played on from the same board.
    pub fn is_twin_of(&self, other: &Self) -> bool {
        let first_sitting = |game: &Self| game.version.0.first().map(|&[sitting, _]| sitting);
        first_sitting(self).is_some() && first_sitting(self) == first_sitting(other)
    }

    /// Returns whether `run` is this game as it stands, or as it stood at some move.
    pub fn has_passed_through(&self, run: &Run) -> bool {
        self.seed().parse() == Ok(run.game.start().seed)
            && self.link.parse().is_ok_and(|Run { game, .. }| {
                game.start() == run.game.start() && game.played().starts_with(run.game.played())
            })
    }

    /// Notes that it has just been played.
    pub fn stamp(&mut self, now: Moment) {
        self.played = Moment { time: now.time.max(self.played.time), ..now };
        if self.began == 0 && self.is_kept() {
            self.began = now.time;
        }
    }

    /// Notes the date, if it has just been won or lost for the first time.
    pub fn decide(&mut self, today: u32) {
        if self.decided == 0 && (self.is_over() || self.largest >= Some(Tile::GOAL)) {
            self.decided = today;
        }
    }

    /// Returns the later of two copies, with what either has learned about the game. If each has moves that
    /// the other lacks, they are two games, and it returns `None`.
    pub fn joined(&self, other: &Self) -> Option<Self> {
        let later = [[other, self], [self, other]].into_iter().find(|[a, b]| a.version.includes(&b.version));
        let [later, earlier] = later?;
        fn first<T: Ord + Default + Copy>(both: [T; 2]) -> T {
            both.into_iter().filter(|&known| known != T::default()).min().unwrap_or_default()
        }
        let played = later.played.max(earlier.played);
        let reviews = [&earlier.review, &later.review].into_iter().flatten();
        Some(Self {
            began: first([later.began, earlier.began]),
            played: Moment {
                date: if played.date == 0 { earlier.played.date } else { played.date },
                ..played
            },
            decided: first([later.decided, earlier.decided]),
            advice: later.advice.into_iter().chain(earlier.advice).min(),
            review: reviews.max_by_key(|review| review.revision).cloned(),
            ..later.clone()
        })
    }

    /// Meets the line that is stored under its id, and returns what to store there instead. If that would
    /// lose moves or overwrite what cannot be read, it takes another id and returns `None`, to be tried again.
    pub fn meet(&mut self, stored: Option<&str>) -> Option<Self> {
        let Some(stored) = stored else { return Some(self.clone()) };
        let stored = Self::read(stored).ok();
        let joined = stored.as_ref().and_then(|stored| self.joined(stored));
        if joined.is_none() {
            let parting = stored.map_or(0, |stored| self.version.parting(&stored.version));
            self.id = GameId::of(&format!("{} {parting}", self.id.0));
        }
        joined
    }

    pub fn read(line: &str) -> Result<Self, Unreadable> {
        match line.split(',').next().and_then(|format| format.parse().ok()) {
            Some(FORMAT) => Self::read_fields(line).ok_or(Unreadable::Damaged),
            Some(2..) => Err(Unreadable::Newer),
            _ => Err(Unreadable::Damaged),
        }
    }

    fn read_fields(line: &str) -> Option<Self> {
        let (body, _) = line.rsplit_once(',').filter(|&(body, sum)| checksum(body) == sum)?;
        let [_, times, counts, version, review, board, link] = Vec::from_iter(body.split(','))[..] else {
            return None;
        };
        let [id, began, time] = numbers(times)?[..] else { return None };
        let [date, decided, score, moves, undone, made, highest, largest, challenge, advice, flags] =
            small(&numbers(counts)?)?[..]
        else {
            return None;
        };
        let flag = |place: u32| flags >> place & 1 == 1;
        Some(Self {
            id: GameId(id),
            version: Version(numbers(version)?.as_chunks().0.to_vec()),
            began,
            played: Moment { time, date },
            decided,
            link: link.into(),
            undone,
            board: Board::from_code(board).ok()?,
            tally: Tally { score, moves },
            made,
            highest,
            largest: Tile::from_value(largest),
            challenge: challenge.checked_sub(1),
            autoplay: flag(0),
            help: Help { complete: flag(1), coach: flag(2), undo: flag(3) },
            advice: advice.checked_sub(1),
            is_borrowed: flag(4),
            is_unlisted: flag(5),
            review: if review.is_empty() { None } else { Some(PastReview::read(&numbers(review)?)?) },
        })
    }
}

impl fmt::Display for Record {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Help { complete, coach, undo } = self.help;
        let flags = [self.autoplay, complete, coach, undo, self.is_borrowed, self.is_unlisted];
        let counts = [
            self.played.date,
            self.decided,
            self.tally.score,
            self.tally.moves,
            self.undone,
            self.made,
            self.highest,
            self.largest.map_or(0, Tile::value),
            self.challenge.map_or(0, |score| score.saturating_add(1)),
            self.advice.map_or(0, |made| made.saturating_add(1)),
            flags.into_iter().rev().fold(0, |bits, flag| bits << 1 | u32::from(flag)),
        ];
        let body = format!(
            "{FORMAT},{},{},{},{},{},{}",
            dotted(&[self.id.0, self.began, self.played.time]),
            dotted(&counts.map(u64::from)),
            dotted(self.version.0.as_flattened()),
            dotted(&self.review.as_ref().map(PastReview::numbers).unwrap_or_default()),
            self.board.code(),
            self.link,
        );
        write!(f, "{body},{}", checksum(&body))
    }
}

impl PastReview {
    /// Reads the revision, the focus, the level, whether the player is strong, and each habit's figures.
    pub(super) fn read(numbers: &[u64]) -> Option<Self> {
        let (&revision, rest) = numbers.split_first()?;
        let rest = small(rest)?;
        let (&[focus, level, is_strong], each) = rest.split_first_chunk()?;
        let evidence = |&[lapses, occasions, cost]: &[u32; 3]| Evidence {
            count: Count { lapses: lapses.min(occasions), occasions },
            cost,
            example: None,
        };
        Some(Self {
            revision,
            level: Tile::from_value(level),
            focus: Habit::every().find(|&habit| habit as u32 + 1 == focus),
            habits: Habits {
                is_strong: is_strong == 1,
                each: each.as_chunks().0.iter().map(evidence).collect(),
            },
        })
    }

    fn numbers(&self) -> Vec<u64> {
        let focus = self.focus.map_or(0, |habit| habit as u32 + 1);
        let head = [focus, self.level.map_or(0, Tile::value), self.habits.is_strong.into()];
        let mut numbers = vec![self.revision];
        numbers.extend(head.map(u64::from));
        for Evidence { count, cost, .. } in &self.habits.each {
            numbers.extend([count.lapses, count.occasions, *cost].map(u64::from));
        }
        numbers
    }
}

/// Reads numbers that are separated by dots or by spaces.
pub fn numbers(text: &str) -> Option<Vec<u64>> {
    text.split_terminator(['.', ' ']).map(|field| field.parse().ok()).collect()
}

pub fn small(numbers: &[u64]) -> Option<Vec<u32>> {
    numbers.iter().map(|&number| number.try_into().ok()).collect()
}

pub fn dotted(numbers: &[u64]) -> String {
    let mut text = String::new();
    numbers.iter().for_each(|number| _ = write!(text, "{number}."));
    text.pop();
    text
}
