//! The addresses of Learn. See `docs/formats.md`.

use std::fmt;

use coach::review::Habit;

use crate::course::Course;
use crate::orientation::Orientation;
use crate::puzzle::{Puzzle, Theme};

/// A refusal repeats no more than this much of the address.
const LONGEST_NAME: usize = 40;

/// One puzzle, turned one way.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Pick {
    pub index: usize,
    pub orientation: Orientation,
}

impl Pick {
    pub const fn number(self) -> usize {
        self.index + 1
    }

    pub fn puzzle(self, course: &Course) -> Option<Puzzle> {
        Some(course.puzzles.get(self.index)?.turned(self.orientation))
    }
}

/// It displays as its fragment.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Route {
    List,
    Lesson(String),
    Puzzle(Pick),
    Today,
    /// The puzzle of a date, such as 20261225.
    Day(u32),
    Streak,
    Theme(Theme),
    /// The puzzles that the player got wrong.
    Retry,
    Endgames,
}

/// Each holds the name that the address gave.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum BadRoute {
    Lesson(String),
    Puzzle(String),
    Theme(String),
    Day(String),
}

impl Route {
    pub fn lesson(id: &str) -> Self {
        Self::Lesson(id.into())
    }

    /// Returns the lesson that cures a habit.
    pub fn teaching(habit: Habit) -> Self {
        Self::lesson(match habit {
            Habit::NoCorner => "pick-a-corner",
            Habit::LeavesCorner | Habit::BreaksRow => "three-directions",
            Habit::LeavesRowOpen => "lock-your-row",
            Habit::TrapsTiles => "free-a-small-tile",
            Habit::SkipsMerges => "make-room",
            Habit::RisksForcedMove => "forced-move",
            Habit::BreaksChain => "snake",
            Habit::TakesRisks => "crowded-board",
        })
    }

    pub fn read(fragment: &str, course: &Course) -> Result<Self, BadRoute> {
        let (kind, name) = name_in(fragment);
        let (name, named) = (&*name, || name.clone());
        match &*kind {
            "day" => name.parse().map(Self::Day).map_err(|_| BadRoute::Day(named())),
            "retry" => Ok(Self::Retry),
            "endgames" => Ok(Self::Endgames),
            "today" => Ok(Self::Today),
            "streak" => Ok(Self::Streak),
            "lesson" if course.lessons.iter().any(|lesson| lesson.id == name) => Ok(Self::lesson(name)),
            "lesson" => Err(BadRoute::Lesson(named())),
            "theme" => {
                let theme = Theme::ALL.into_iter().find(|theme| theme.id() == name);
                theme.map(Self::Theme).ok_or_else(|| BadRoute::Theme(named()))
            }
            "puzzle" => pick(name, course).map(Self::Puzzle).ok_or_else(|| BadRoute::Puzzle(named())),
            _ => Ok(Self::List),
        }
    }
}

/// Returns the two words of a fragment such as `#lesson=snake`. Letter case, an escaped `=`, and whatever a
/// chat has added after it make no difference.
pub fn name_in(fragment: &str) -> (String, String) {
    let text = fragment.trim_start_matches('#').to_lowercase().replace("%3d", "=");
    let kind = word(&text);
    let name = word(text[kind.len()..].trim_start_matches('='));
    (kind.into(), name.chars().take(LONGEST_NAME).collect())
}

/// Returns the letters, digits and hyphens that `text` starts with.
fn word(text: &str) -> &str {
    text.split(|symbol: char| !symbol.is_alphanumeric() && symbol != '-').next().unwrap_or_default()
}

/// Reads `412`, or `412-5` with the orientation.
fn pick(name: &str, course: &Course) -> Option<Pick> {
    let (number, orientation) = name.split_once('-').unwrap_or((name, name));
    let index = number.parse::<usize>().ok()?.checked_sub(1).filter(|&index| index < course.puzzles.len())?;
    Some(Pick { index, orientation: Orientation::new(orientation.parse().ok()?) })
}

impl fmt::Display for Route {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::List => f.write_str("#"),
            Self::Lesson(id) => write!(f, "#lesson={id}"),
            Self::Puzzle(pick) => write!(f, "#puzzle={}-{}", pick.number(), pick.orientation.number()),
            Self::Today => f.write_str("#today"),
            Self::Day(date) => write!(f, "#day={date}"),
            Self::Retry => f.write_str("#retry"),
            Self::Endgames => f.write_str("#endgames"),
            Self::Streak => f.write_str("#streak"),
            Self::Theme(theme) => write!(f, "#theme={}", theme.id()),
        }
    }
}
