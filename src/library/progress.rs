//! Progress in Learn and in drills. It is a set of achievements that only grows, so tabs cannot conflict.

use std::fmt;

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

/// One thing achieved. It displays as its stored line.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Achievement {
    Stars(String, u32),
    Streak(u32),
    Daily(u32, Daily),
    /// Tries at a drill, which is named by its position and its goal. Of lines with one seed, the highest counts.
    Drill {
        drill: String,
        seed: u64,
        tally: DrillTally,
    },
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct DrillTally {
    pub made: u32,
    pub tries: u32,
}

pub fn stars_for(slips: u32) -> u32 {
    1 + u32::from(slips <= FEW_SLIPS) + u32::from(slips == 0)
}

impl fmt::Display for Achievement {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Stars(id, stars) => write!(f, "stars.{id}.{stars}"),
            Self::Streak(solved) => write!(f, "streak.{solved}"),
            Self::Daily(date, daily) => write!(f, "daily.{date}.{}", DAILY_WORDS[*daily as usize].1),
            Self::Drill { drill, seed, tally } => {
                write!(f, "drill.{drill}.{seed}.{}.{}", tally.made, tally.tries)
            }
        }
    }
}

impl Achievement {
    pub fn read(line: &str) -> Option<Self> {
        let is_plain = |symbol: char| symbol.is_ascii_alphanumeric() || ".- ".contains(symbol);
        Some(match Vec::from_iter(line.split(['.', ' ']))[..] {
            _ if !line.chars().all(is_plain) => return None,
            ["stars", id, stars] => {
                Self::Stars(id.into(), stars.parse().ok().filter(|&stars| stars <= MOST_STARS)?)
            }
            ["streak", solved] => Self::Streak(solved.parse().ok()?),
            ["daily", date, word] => {
                Self::Daily(date.parse().ok()?, DAILY_WORDS.iter().find(|(_, known)| *known == word)?.0)
            }
            ["drill", position, goal, seed, made, tries] => Self::Drill {
                drill: format!("{position}.{goal}"),
                seed: seed.parse().ok()?,
                tally: DrillTally { made: made.parse().ok()?, tries: tries.parse().ok()? },
            },
            _ => return None,
        })
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Progress(pub Vec<Achievement>);

impl Progress {
    pub fn stars(&self, lesson: &str) -> u32 {
        let stars = |achieved: &Achievement| match achieved {
            Achievement::Stars(id, stars) if id == lesson => *stars,
            _ => 0,
        };
        self.0.iter().map(stars).max().unwrap_or(0)
    }

    pub fn best_streak(&self) -> u32 {
        self.0
            .iter()
            .map(|achieved| if let Achievement::Streak(solved) = achieved { *solved } else { 0 })
            .max()
            .unwrap_or(0)
    }

    pub fn daily(&self, today: u32) -> Option<Daily> {
        let of_today = |achieved: &Achievement| match *achieved {
            Achievement::Daily(date, daily) if date == today => Some(daily),
            _ => None,
        };
        self.0.iter().filter_map(of_today).max()
    }

    pub fn drill(&self, name: &str) -> DrillTally {
        let mut by_seed = std::collections::BTreeMap::<u64, DrillTally>::new();
        for achieved in &self.0 {
            if let Achievement::Drill { drill, seed, tally } = achieved
                && drill == name
            {
                let best = by_seed.entry(*seed).or_default();
                *best = *tally.max(best);
            }
        }
        by_seed.values().fold(DrillTally::default(), |sum, tally| DrillTally {
            made: sum.made.saturating_add(tally.made),
            tries: sum.tries.saturating_add(tally.tries),
        })
    }
}
