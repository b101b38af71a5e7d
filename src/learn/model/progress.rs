//! The stars, the best streak and the latest daily result, and their stored lines. See `docs/formats.md`.

use crate::library::records::lines;

pub const MOST_STARS: u32 = 3;
/// A lesson with no more wrong moves and hints than this still earns two stars.
const FEW_SLIPS: u32 = 2;

/// How the day's puzzle went.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Daily {
    /// It has had a wrong move or a hint, and is not solved yet.
    Tried,
    Helped,
    Clean,
}

const DAILY_WORDS: [(Daily, &str); 3] =
    [(Daily::Tried, "tried"), (Daily::Helped, "helped"), (Daily::Clean, "clean")];

/// One thing achieved. Stars and streaks are in their line's key, so a tab never overwrites a better one.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Record {
    Stars(String, u32),
    Streak(u32),
    Daily(u32, Daily),
}

pub fn stars_for(slips: u32) -> u32 {
    1 + u32::from(slips <= FEW_SLIPS) + u32::from(slips == 0)
}

impl Record {
    pub fn line(&self) -> String {
        match self {
            Self::Stars(id, stars) => format!("stars.{id}.{stars}"),
            Self::Streak(solved) => format!("streak.{solved}"),
            Self::Daily(date, daily) => format!("daily {date} {}", DAILY_WORDS[*daily as usize].1),
        }
    }

    fn read(line: &str) -> Option<Self> {
        Some(match Vec::from_iter(line.split(['.', ' ']))[..] {
            ["stars", id, stars] => {
                Self::Stars(id.into(), stars.parse().ok().filter(|&stars| stars <= MOST_STARS)?)
            }
            ["streak", solved] => Self::Streak(solved.parse().ok()?),
            ["daily", date, word] => {
                Self::Daily(date.parse().ok()?, DAILY_WORDS.iter().find(|(_, known)| *known == word)?.0)
            }
            _ => return None,
        })
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Progress(Vec<Record>);

impl Progress {
    /// Adds the records of a stored list. It takes none away, since storage may be blocked.
    pub fn read(&mut self, list: &str) {
        lines(list).filter_map(Record::read).for_each(|record| self.add(record));
    }

    pub fn add(&mut self, record: Record) {
        if !self.0.contains(&record) {
            self.0.push(record);
        }
    }

    pub fn stars(&self, lesson: &str) -> u32 {
        let stars = |record: &Record| match record {
            Record::Stars(id, stars) if id == lesson => *stars,
            _ => 0,
        };
        self.0.iter().map(stars).max().unwrap_or(0)
    }

    pub fn best_streak(&self) -> u32 {
        self.0
            .iter()
            .map(|record| if let Record::Streak(solved) = record { *solved } else { 0 })
            .max()
            .unwrap_or(0)
    }

    pub fn daily(&self, today: u32) -> Option<Daily> {
        let of_today = |record: &Record| match *record {
            Record::Daily(date, daily) if date == today => Some(daily),
            _ => None,
        };
        self.0.iter().filter_map(of_today).max()
    }
}
