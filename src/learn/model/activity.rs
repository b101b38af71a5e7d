//! What the player is doing, and which puzzle that calls for.

use course::{Course, Orientation, Pick, Route, Theme};
use engine::{Generator, Seed};

use crate::library::progress::Climb;
use crate::library::{Library, date, days};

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
    Day(u32),
    Theme(Theme, Pick),
    /// A puzzle that the player got wrong on an earlier day.
    Retry(Pick),
    Streak(Climb),
}

impl Activity {
    /// Returns where the player goes on with what an address names, or `None` for a list.
    pub fn begin(route: &Route, course: &Course, library: &Library, seed: u32) -> Option<Self> {
        let turned =
            |index: usize| Pick { index, orientation: Orientation::new(index as u32 + library.today) };
        Some(match *route {
            Route::List | Route::Endgames => return None,
            Route::Lesson(ref id) => {
                Self::Demonstration { lesson: course.lessons.iter().position(|lesson| lesson.id == *id)? }
            }
            Route::Puzzle(pick) => {
                let day = day_of(pick, course, library.today).map(Self::Day);
                day.filter(|day| day.pick(course) == Some(pick)).unwrap_or(Self::Puzzle(pick))
            }
            Route::Today => Self::Day(library.today),
            Route::Day(date) => Self::Day(date),
            Route::Streak => Self::Streak(
                match library.progress.climb().unwrap_or(Climb { is_over: true, ..Climb::default() }) {
                    Climb { is_over: true, number, .. } => {
                        Climb { number: number.saturating_add(1), seed, ..Climb::default() }
                    }
                    open => open,
                },
            ),
            Route::Theme(theme) => Self::Theme(theme, turned(next_of_theme(theme, course, library)?)),
            Route::Retry => Self::Retry(turned(*due_puzzles(course, library).first()?)),
        })
    }

    pub const fn lesson(self) -> Option<usize> {
        match self {
            Self::Demonstration { lesson } | Self::Exercise { lesson, .. } => Some(lesson),
            _ => None,
        }
    }

    pub fn pick(self, course: &Course) -> Option<Pick> {
        let count = course.puzzles.len();
        match self {
            Self::Demonstration { .. } | Self::Exercise { .. } => None,
            Self::Puzzle(pick) | Self::Theme(_, pick) | Self::Retry(pick) => Some(pick),
            Self::Day(date) => {
                // It comes from the middle half of the set, which is neither trivial nor hopeless.
                let day = date / 10_000 * 372 + date / 100 % 100 * 31 + date % 100;
                let index = count / 4 + (day as usize * DAILY_STRIDE).checked_rem(count / 2)?;
                Some(Pick { index, orientation: Orientation::new(day) })
            }
            Self::Streak(Climb { seed, solved, has_skipped, .. }) => {
                Some(climb(count, seed, solved.saturating_add(has_skipped.into())))
            }
        }
    }

    /// Returns what the history entry keeps, so that a reload goes on with a lesson.
    pub fn bookmark(self) -> Option<String> {
        let Self::Exercise { exercise, slips, .. } = self else { return None };
        Some(format!("{BOOKMARK_VERSION} {exercise} {slips} 0"))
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
            // Older releases kept a streak only there.
            Self::Streak(fresh @ Climb { number: 1, solved: 0, .. }) => {
                Some(Self::Streak(Climb { seed: first, solved: second, has_skipped: third > 0, ..fresh }))
            }
            _ => None,
        }
    }
}

/// Returns the day of the past week whose puzzle this is. It may be tomorrow, which has begun further east.
pub fn day_of(pick: Pick, course: &Course, today: u32) -> Option<u32> {
    let mut dates = (1 - days::WEEK..=1).map(|days| date::shifted(today, days));
    dates.find(|&date| Activity::Day(date).pick(course).is_some_and(|own| own.index == pick.index))
}

/// Returns the places of the puzzles that come back today, from easy to hard.
pub fn due_puzzles(course: &Course, library: &Library) -> Vec<usize> {
    let history = library.progress.puzzles();
    let is_due =
        |index: &usize| history.get(&(*index as u32 + 1)).is_some_and(|own| own.is_due(library.today));
    (0..course.puzzles.len()).filter(is_due).collect()
}

/// Returns the place of each of a theme's puzzles, from easy to hard, and how often it has been solved.
pub fn of_theme(theme: Theme, course: &Course, library: &Library) -> Vec<(usize, u32)> {
    let history = library.progress.puzzles();
    let own = (0..course.puzzles.len()).filter(|&index| course.puzzles[index].theme == theme);
    own.map(|index| (index, history.get(&(index as u32 + 1)).map_or(0, |own| own.times_solved))).collect()
}

/// A theme climbs from easy to hard again and again, each time by puzzles that are not solved yet.
fn next_of_theme(theme: Theme, course: &Course, library: &Library) -> Option<usize> {
    let own = of_theme(theme, course, library);
    let rung = own.len().div_ceil(THEME_RUNGS);
    own.into_iter()
        .enumerate()
        .min_by_key(|&(at, (_, solved))| (solved, at % rung))
        .map(|(_, (index, _))| index)
}

/// Picks from `count` puzzles, which run from easy to hard. Each rung has its own share of them, and past the
/// last rung the climb goes round the top quarter again.
fn climb(count: usize, seed: u32, step: u32) -> Pick {
    let mut dice = Generator::new(Seed(u64::from(seed) << 32 | u64::from(step)));
    let (step, top) = (step as usize, STREAK_RUNGS / 4);
    let rung = if step < STREAK_RUNGS { step } else { STREAK_RUNGS - top + step % top };
    let [from, to] = [rung, rung + 1].map(|rung| rung * count / STREAK_RUNGS);
    let index = from + dice.below((to - from) as u32) as usize;
    Pick { index, orientation: Orientation::new(dice.below(Orientation::COUNT)) }
}
