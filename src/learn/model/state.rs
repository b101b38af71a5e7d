//! The state of Learn, and what follows from it.

use course::{Course, Exercise, Lesson, Puzzle, Route, Task, Theme};
use engine::{Cell, Direction};

use super::activity::{Activity, of_theme};
use super::attempt::{Attempt, Phase};
use super::notices::{Alert, Announcement, Brief, Ending, Feedback};
use crate::library::Library;
use crate::library::progress::Climb;
use crate::model::{Announced, Menu};
use crate::store::Store;

pub type LearnStore = Store<LearnState>;

#[derive(Clone, Debug, Default)]
pub struct LearnState {
    pub course: Course,
    pub library: Library,
    pub menu: Option<Menu>,
    /// Whether the player has asked to give their best tile again.
    pub asks_again: bool,
    /// A link of an older release carries the game that the player left, as this fragment.
    pub carried_game: Option<String>,
    /// The address of the latest activity. It stays while the list is shown.
    pub route: Option<Route>,
    /// It is `None` while a list is shown.
    pub activity: Option<Activity>,
    pub shows_endgames: bool,
    /// Whether the open puzzle has had a wrong move or a hint.
    pub has_slipped: bool,
    pub attempt: Attempt,
    pub feedback: Feedback,
    pub ending: Option<Ending>,
    pub has_copied: bool,
    pub alert: Option<Alert>,
    pub announcement: Announced<Announcement>,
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
            Activity::Theme(theme, _) => {
                Brief::OfTheme(self.task()?.length(), theme, self.theme_count(theme))
            }
            Activity::Retry(_) => Brief::Retry(self.task()?.length()),
            Activity::Streak(_) => Brief::InStreak(self.task()?.length()),
            Activity::Puzzle(_) | Activity::Day(_) => Brief::Puzzle(self.task()?.length()),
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
        let Activity::Streak(Climb { solved, .. }) = self.activity? else { return None };
        Some(solved.saturating_add((self.attempt.phase == Phase::Solved).into()))
    }

    pub fn is_wrong_move_shown(&self) -> bool {
        matches!(self.attempt.phase, Phase::Erred | Phase::Refuting)
    }

    /// Returns how many of a theme's puzzles are solved, and how many it has.
    pub fn theme_count(&self, theme: Theme) -> (usize, usize) {
        let own = of_theme(theme, &self.course, &self.library);
        (own.iter().filter(|&&(_, solved)| solved > 0).count(), own.len())
    }
}
