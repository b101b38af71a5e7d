//! The state of Learn, and what follows from it.

use course::{Course, Exercise, Lesson, Puzzle, Route, Task};
use engine::{Cell, Direction};

use super::activity::Activity;
use super::attempt::{Attempt, Phase};
use super::notices::{Alert, Announcement, Brief, Ending, Feedback};
use crate::library::Library;
use crate::library::progress::{Daily, MOST_STARS};
use crate::model::{Announced, Menu};
use crate::store::Store;

pub type LearnStore = Store<LearnState>;

#[derive(Clone, Debug, Default)]
pub struct LearnState {
    pub course: Course,
    pub library: Library,
    pub menu: Option<Menu>,
    /// The date in UTC, or 0 in the built page.
    pub today: u32,
    /// A link of an older release carries the game that the player left, as this fragment.
    pub carried_game: Option<String>,
    /// The address of the latest activity. It stays while the list is shown.
    pub route: Option<Route>,
    /// It is `None` while the list is shown.
    pub activity: Option<Activity>,
    pub attempt: Attempt,
    pub feedback: Feedback,
    pub ending: Option<Ending>,
    pub has_copied: bool,
    pub alert: Option<Alert>,
    pub announcement: Announced<Announcement>,
}

/// What to do next. A lesson is given by its id.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Suggestion {
    FirstLesson(String),
    NextLesson(String),
    Today,
    MoreStars(String),
    Streak,
}

impl Suggestion {
    pub fn route(&self) -> Route {
        match self {
            Self::FirstLesson(id) | Self::NextLesson(id) | Self::MoreStars(id) => Route::lesson(id),
            Self::Today => Route::Today,
            Self::Streak => Route::Streak,
        }
    }
}

impl LearnState {
    pub fn new(course: Course) -> Self {
        Self { course, ..Self::default() }
    }

    pub fn lesson(&self) -> Option<&Lesson> {
        self.course.lessons.get(self.activity?.lesson()?)
    }

    pub fn exercise(&self) -> Option<&Exercise> {
        let Activity::Exercise { exercise, .. } = self.activity? else { return None };
        self.lesson()?.exercises.get(exercise)
    }

    pub fn puzzle(&self) -> Option<Puzzle> {
        self.activity?.pick(&self.course)?.puzzle(&self.course)
    }

    pub fn task(&self) -> Option<Box<dyn Task>> {
        match self.exercise() {
            Some(exercise) => Some(Box::new(exercise.clone())),
            None => Some(Box::new(self.puzzle()?)),
        }
    }

    pub fn brief(&self) -> Option<Brief> {
        let id = || Some(self.lesson()?.id.clone());
        Some(match self.activity? {
            Activity::Demonstration { .. } => Brief::Demonstration(id()?),
            Activity::Exercise { exercise, .. } => Brief::Exercise(
                id()?,
                (self.attempt.board == self.exercise()?.board).then_some(exercise + 1),
                self.exercise()?.clone(),
            ),
            Activity::Theme { theme, .. } => Brief::OfTheme(self.task()?.length(), theme),
            Activity::Streak { .. } => Brief::InStreak(self.task()?.length()),
            Activity::Puzzle(_) | Activity::Today { .. } => Brief::Puzzle(self.task()?.length()),
        })
    }

    /// Returns the number of the move to make and the number of moves in all, if there are several.
    pub fn move_count(&self) -> Option<(usize, usize)> {
        let (number, length) = (self.attempt.place.made + 1, self.task()?.length());
        (length > 1 && number <= length).then_some((number, length))
    }

    /// Returns the cell that the exercise wants filled.
    pub fn target(&self) -> Option<Cell> {
        self.exercise()?.goal.target(self.attempt.place.board)
    }

    /// Returns the move that a hint has given.
    pub const fn advised(&self) -> Option<Direction> {
        if let Feedback::Swipe(direction) = self.feedback { Some(direction) } else { None }
    }

    /// Returns how many puzzles of the open streak are solved.
    pub fn streak(&self) -> Option<u32> {
        let Activity::Streak { solved, .. } = self.activity? else { return None };
        Some(solved.saturating_add((self.attempt.phase == Phase::Solved).into()))
    }

    pub fn is_wrong_move_shown(&self) -> bool {
        matches!(self.attempt.phase, Phase::Erred | Phase::Refuting)
    }

    fn is_daily_solved(&self) -> bool {
        self.library.progress.daily(self.today) > Some(Daily::Tried)
    }

    /// Goes on from the open lesson, or else from the furthest that is done.
    pub fn suggestion(&self) -> Suggestion {
        let lessons = &self.course.lessons;
        let stars = |lesson: &Lesson| self.library.progress.stars(&lesson.id);
        let open = self.activity.and_then(Activity::lesson);
        let latest = open.or(lessons.iter().rposition(|lesson| stars(lesson) > 0));
        let onward = || lessons.iter().skip(latest.map_or(0, |latest| latest + 1)).chain(lessons);
        let under = |least| onward().find(|lesson| stars(lesson) < least).map(|lesson| lesson.id.clone());
        match (under(1), under(MOST_STARS)) {
            (Some(id), _) if latest.is_none() => Suggestion::FirstLesson(id),
            (Some(id), _) => Suggestion::NextLesson(id),
            _ if !self.is_daily_solved() => Suggestion::Today,
            (_, Some(id)) if open.is_none() => Suggestion::MoreStars(id),
            _ => Suggestion::Streak,
        }
    }
}
