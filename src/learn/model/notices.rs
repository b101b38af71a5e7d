//! What Learn has to say. `learn/text.rs` puts it into words.

use course::{BadRoute, Exercise, Fault, Group, Puzzle, Step, Theme};
use engine::{Board, Cells, Direction, Turn};

use crate::input::keys::Reading;
use crate::library::News;
use crate::library::progress::Daily;

/// What the player is asked to do. A lesson is given by its id.
#[derive(Clone, Debug, PartialEq)]
pub enum Brief {
    Demonstration(String),
    /// The number counts from 1. An exercise's own sentence is about its first board, so on any other it has none.
    Exercise(String, Option<usize>, Exercise),
    /// Each of these has the number of moves to find.
    Puzzle(usize),
    /// The pair says how many of the theme's puzzles are solved, and how many it has.
    OfTheme(usize, Theme, (usize, usize)),
    Retry(usize),
    InStreak(usize),
}

/// The line below the board.
#[derive(Clone, Debug, Default, PartialEq)]
pub enum Feedback {
    #[default]
    Nothing,
    Caption(String),
    /// A puzzle's right move comes with its step, and the board that it was made on.
    Right {
        step: Option<(Board, Step)>,
        is_last: bool,
    },
    Wrong {
        board: Board,
        direction: Direction,
        fault: Fault,
        is_last: bool,
        /// Whether more moves play by themselves before the board goes back.
        plays_on: bool,
    },
    Blocked(Direction),
    LookAt(Cells, Board),
    Swipe(Direction),
    Skipped,
}

/// What a dialog says once a lesson, a puzzle or a streak is over.
#[derive(Clone, Debug, PartialEq)]
pub enum Ending {
    Lesson {
        stars: u32,
    },
    /// It holds the step that is being explained, counted from 0. A day's puzzle has its result, and the days
    /// in a row.
    Puzzle(Puzzle, usize, Option<(Daily, u32)>),
    Streak {
        solved: u32,
        is_best: bool,
        wrong: Direction,
        board: Board,
        step: Step,
    },
}

/// What can be sent to a friend.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Shared {
    Streak(u32),
    /// A date, its result, and the days in a row.
    Daily(u32, Daily, u32),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Alert {
    BadRoute(BadRoute),
    /// It holds the text, for the player to copy by hand.
    CopyRefused(String),
}

/// What a screen reader says.
#[derive(Clone, Debug, Default, PartialEq)]
pub enum Announcement {
    #[default]
    Nothing,
    Brief(Brief, Board),
    /// A streak's count, and the moves to find. The rules come only with the first puzzle that is heard.
    InStreak {
        solved: u32,
        moves: usize,
        board: Board,
        with_rules: bool,
    },
    Skipped(Box<Announcement>),
    /// A move that plays by itself.
    Shown(Turn),
    Moved(Turn, Feedback),
    Feedback(Feedback),
    Ended(Ending),
    Blocked(Direction, Board),
    Reading(Reading, Board),
    /// The list has changed to suit the player's best tile.
    Level(Group),
    Copied,
    Library(News),
}
