//! Progress in Learn and in drills. It is a set of achievements that only grows, so tabs cannot conflict.

use std::collections::BTreeMap;
use std::fmt;

pub const MOST_STARS: u32 = 3;
/// A lesson with no more wrong moves and hints than this still earns two stars.
const FEW_SLIPS: u32 = 2;

/// How a day's puzzle went. It is late if it was solved on another day.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Daily {
    /// It has had a wrong move or a hint, and is not solved yet.
    Tried,
    HelpedLate,
    CleanLate,
    Helped,
    Clean,
}

const DAILY_WORDS: [(Daily, &str); 5] = [
    (Daily::Tried, "tried"),
    (Daily::HelpedLate, "helped-late"),
    (Daily::CleanLate, "clean-late"),
    (Daily::Helped, "helped"),
    (Daily::Clean, "clean"),
];

impl Daily {
    pub fn is_solved(self) -> bool {
        self > Self::Tried
    }

    pub const fn is_clean(self) -> bool {
        matches!(self, Self::Clean | Self::CleanLate)
    }

    pub fn is_on_time(self) -> bool {
        self >= Self::Helped
    }
}

/// How a try at a puzzle went.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Solving {
    Missed,
    /// It was solved after a wrong move or a hint.
    Helped,
    Clean,
}

const SOLVING_WORDS: [(Solving, &str); 3] =
    [(Solving::Missed, "missed"), (Solving::Helped, "helped"), (Solving::Clean, "clean")];

/// How far a puzzle streak has come. Streaks are numbered, and the greatest of these is where the player is.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Climb {
    pub number: u32,
    pub seed: u32,
    pub is_over: bool,
    pub solved: u32,
    pub has_skipped: bool,
}

/// What the player has done with one puzzle. Each date is the latest, or 0.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct PuzzleHistory {
    pub times_solved: u32,
    pub missed: u32,
    clean: u32,
    tried: u32,
}

impl PuzzleHistory {
    /// A puzzle that was missed comes back once a day, until it is solved on a later day with no slip.
    pub const fn is_due(&self, today: u32) -> bool {
        self.missed > 0 && self.clean <= self.missed && self.tried < today
    }
}

/// One thing achieved. It displays as its stored line.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Achievement {
    Stars(String, u32),
    Streak(u32),
    Climb(Climb),
    Daily(u32, Daily),
    /// A puzzle's number, a date, and how a try at it went that day.
    Puzzle(u32, u32, Solving),
    /// A question, how many times it has been answered, and that answer. The last answer counts.
    Answer(String, u32, u32),
    /// An endgame's name, whether a try at it was made, and its match with the best play in percent.
    Match(String, bool, u32),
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
            Self::Climb(Climb { number, seed, is_over, solved, has_skipped }) => {
                let flags = 2 * u32::from(*is_over) + u32::from(*has_skipped);
                write!(f, "climb.{number}.{seed}.{solved}.{flags}")
            }
            Self::Puzzle(number, date, solving) => {
                write!(f, "puzzle.{number}.{date}.{}", SOLVING_WORDS[*solving as usize].1)
            }
            Self::Answer(question, count, answer) => write!(f, "answer.{question}.{count}.{answer}"),
            Self::Match(endgame, is_made, percent) => {
                write!(f, "match.{endgame}.{}.{percent}", u32::from(*is_made))
            }
            Self::Drill { drill, seed, tally } => {
                write!(f, "drill.{drill}.{seed}.{}.{}", tally.made, tally.tries)
            }
        }
    }
}

impl Achievement {
    pub fn read(line: &str) -> Option<Self> {
        let is_plain = |symbol: char| symbol.is_ascii_alphanumeric() || matches!(symbol, '.' | '-' | ' ');
        let words = Vec::from_iter(line.split(['.', ' ']));
        let number = |place: usize| words.get(place)?.parse::<u32>().ok();
        Some(match words[..] {
            _ if !line.chars().all(is_plain) => return None,
            ["stars", id, _] => Self::Stars(id.into(), number(2).filter(|&stars| stars <= MOST_STARS)?),
            ["streak", _] => Self::Streak(number(1)?),
            ["climb", _, _, _, _] => Self::Climb(Climb {
                number: number(1)?,
                seed: number(2)?,
                solved: number(3)?,
                is_over: number(4)? & 2 > 0,
                has_skipped: number(4)? & 1 > 0,
            }),
            ["daily", _, word] => {
                Self::Daily(number(1)?, DAILY_WORDS.iter().find(|(_, known)| *known == word)?.0)
            }
            ["puzzle", _, _, word] => Self::Puzzle(
                number(1)?,
                number(2)?,
                SOLVING_WORDS.iter().find(|(_, known)| *known == word)?.0,
            ),
            ["answer", question, _, _] => Self::Answer(question.into(), number(2)?, number(3)?),
            ["match", shape, goal, _, _] => Self::Match(
                format!("{shape}.{goal}"),
                number(3)? == 1,
                number(4).filter(|&percent| percent <= 100)?,
            ),
            ["drill", position, goal, seed, _, _] => Self::Drill {
                drill: format!("{position}.{goal}"),
                seed: seed.parse().ok()?,
                tally: DrillTally { made: number(4)?, tries: number(5)? },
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

    pub fn daily(&self, day: u32) -> Option<Daily> {
        let of_day = |achieved: &Achievement| match *achieved {
            Achievement::Daily(date, daily) if date == day => Some(daily),
            _ => None,
        };
        self.0.iter().filter_map(of_day).max()
    }

    pub fn climb(&self) -> Option<Climb> {
        let climb = |achieved: &Achievement| {
            if let Achievement::Climb(climb) = *achieved { Some(climb) } else { None }
        };
        self.0.iter().filter_map(climb).max()
    }

    /// Returns the history of each puzzle that has been tried, by its number.
    pub fn puzzles(&self) -> BTreeMap<u32, PuzzleHistory> {
        let mut all = BTreeMap::<u32, PuzzleHistory>::new();
        for achieved in &self.0 {
            let Achievement::Puzzle(number, date, solving) = *achieved else { continue };
            let history = all.entry(number).or_default();
            history.tried = history.tried.max(date);
            history.times_solved += u32::from(solving != Solving::Missed);
            match solving {
                Solving::Missed => history.missed = history.missed.max(date),
                Solving::Clean => history.clean = history.clean.max(date),
                Solving::Helped => {}
            }
        }
        all
    }

    pub fn answer(&self, question: &str) -> Option<u32> {
        self.last_answer(question).map(|(_, answer)| answer)
    }

    /// Returns the achievement that answers a question anew.
    pub fn answering(&self, question: &str, answer: u32) -> Achievement {
        let count = self.last_answer(question).map_or(0, |(count, _)| count);
        Achievement::Answer(question.into(), count.saturating_add(1), answer)
    }

    fn last_answer(&self, name: &str) -> Option<(u32, u32)> {
        let to_it = |achieved: &Achievement| match achieved {
            Achievement::Answer(question, count, answer) if question == name => Some((*count, *answer)),
            _ => None,
        };
        self.0.iter().filter_map(to_it).max()
    }

    /// A try that was made ranks above any that was missed, which may have been too short to go wrong in.
    pub fn best_match(&self, name: &str) -> Option<u32> {
        let of_it = |achieved: &Achievement| match achieved {
            Achievement::Match(endgame, is_made, percent) if endgame == name => Some((*is_made, *percent)),
            _ => None,
        };
        self.0.iter().filter_map(of_it).max().map(|(_, percent)| percent)
    }

    pub fn drill(&self, name: &str) -> DrillTally {
        let mut by_seed = BTreeMap::<u64, DrillTally>::new();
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
