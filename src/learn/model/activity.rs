//! What the player is doing, and which puzzle that calls for.

use course::{Course, Orientation, Pick, Route, Theme};
use engine::{Generator, Seed};

/// A streak climbs from the easiest puzzles to the hardest in this many steps, and a theme in fewer.
const STREAK_RUNGS: usize = 40;
const THEME_RUNGS: usize = 20;
/// Each day's puzzle is this many places after the last. It is prime, so that none comes again soon.
const DAILY_STRIDE: usize = 367;
const BOOKMARK_VERSION: &str = "1";

/// A lesson and an exercise are given by their places in the course. A date is written as 20261225.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Activity {
    Demonstration {
        lesson: usize,
    },
    /// `slips` counts the lesson's wrong moves and hints so far.
    Exercise {
        lesson: usize,
        exercise: usize,
        slips: u32,
    },
    Puzzle(Pick),
    Today {
        date: u32,
    },
    Theme {
        theme: Theme,
        seed: u32,
        solved: u32,
    },
    Streak {
        seed: u32,
        solved: u32,
        has_skipped: bool,
    },
}

impl Activity {
    /// Returns the start of what an address names, or `None` for the list.
    pub fn begin(route: &Route, course: &Course, today: u32, seed: u32) -> Option<Self> {
        Some(match *route {
            Route::List => return None,
            Route::Lesson(ref id) => {
                Self::Demonstration { lesson: course.lessons.iter().position(|lesson| lesson.id == *id)? }
            }
            Route::Puzzle(pick) => Self::Puzzle(pick),
            Route::Today => Self::Today { date: today },
            Route::Streak => Self::Streak { seed, solved: 0, has_skipped: false },
            Route::Theme(theme) => Self::Theme { theme, seed, solved: 0 },
        })
    }

    pub const fn lesson(self) -> Option<usize> {
        match self {
            Self::Demonstration { lesson } | Self::Exercise { lesson, .. } => Some(lesson),
            _ => None,
        }
    }

    pub fn pick(self, course: &Course) -> Option<Pick> {
        let all = 0..course.puzzles.len();
        match self {
            Self::Demonstration { .. } | Self::Exercise { .. } => None,
            Self::Puzzle(pick) => Some(pick),
            Self::Today { date } => {
                // It comes from the middle half of the set, which is neither trivial nor hopeless.
                let day = date / 10_000 * 372 + date / 100 % 100 * 31 + date % 100;
                let index = all.len() / 4 + (day as usize * DAILY_STRIDE).checked_rem(all.len() / 2)?;
                Some(Pick { index, orientation: Orientation::new(day) })
            }
            Self::Theme { theme, seed, solved } => {
                let own = Vec::from_iter(all.filter(|&index| course.puzzles[index].theme == theme));
                climb(&own, THEME_RUNGS, seed, solved)
            }
            Self::Streak { seed, solved, has_skipped } => {
                climb(&Vec::from_iter(all), STREAK_RUNGS, seed, solved.saturating_add(has_skipped.into()))
            }
        }
    }

    /// Returns what the history entry keeps, so that a reload goes on from here.
    pub fn bookmark(self) -> Option<String> {
        let [first, second, third] = match self {
            Self::Exercise { exercise, slips, .. } => [exercise as u32, slips, 0],
            Self::Theme { seed, solved, .. } => [seed, solved, 0],
            Self::Streak { seed, solved, has_skipped } => [seed, solved, has_skipped.into()],
            _ => return None,
        };
        Some(format!("{BOOKMARK_VERSION} {first} {second} {third}"))
    }

    /// Returns where a bookmark leaves this activity, or `None` if it does not fit.
    pub fn resumed(self, bookmark: &str, course: &Course) -> Option<Self> {
        let numbers =
            bookmark.strip_prefix(BOOKMARK_VERSION)?.split_whitespace().map(|word| word.parse().ok());
        let [first, second, third] = numbers.collect::<Option<Vec<u32>>>()?.try_into().ok()?;
        match self {
            Self::Demonstration { lesson } if (first as usize) < course.lessons[lesson].exercises.len() => {
                Some(Self::Exercise { lesson, exercise: first as usize, slips: second })
            }
            Self::Theme { theme, .. } => Some(Self::Theme { theme, seed: first, solved: second }),
            Self::Streak { .. } => Some(Self::Streak { seed: first, solved: second, has_skipped: third > 0 }),
            _ => None,
        }
    }
}

/// Picks from `puzzles`, which run from easy to hard. Each rung has its own share of them, and past the
/// last rung the climb goes round the top quarter again.
fn climb(puzzles: &[usize], rungs: usize, seed: u32, step: u32) -> Option<Pick> {
    let mut dice = Generator::new(Seed(u64::from(seed) << 32 | u64::from(step)));
    let (step, top) = (step as usize, rungs / 4);
    let rung = if step < rungs { step } else { rungs - top + step % top };
    let [from, to] = [rung, rung + 1].map(|rung| rung * puzzles.len() / rungs);
    let index = *puzzles.get(from + dice.below((to - from) as u32) as usize)?;
    Some(Pick { index, orientation: Orientation::new(dice.below(Orientation::COUNT)) })
}
