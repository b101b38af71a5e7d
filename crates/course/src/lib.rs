//! The lessons, puzzles and endgames of Learn, and the checking of a player's answers. `docs/learn.md`
//! explains them. The crate has no words, and needs none of the coach's downloads.
//!
//! ```
//! use course::{Course, Reply, Task};
//!
//! let course = Course::shipped()?;
//! let exercise = &course.lessons[0].exercises[0];
//! let hint = exercise.hint(exercise.start()).unwrap();
//! assert!(matches!(exercise.reply(exercise.start(), hint.direction), Some(Reply::Right(_))));
//! # Ok::<(), anyhow::Error>(())
//! ```

mod course;
mod endgame;
mod exercise;
mod goal;
mod lesson;
mod orientation;
mod puzzle;
#[cfg(not(target_arch = "wasm32"))]
pub mod puzzle_file;
mod route;
mod rules;
#[cfg(not(target_arch = "wasm32"))]
mod source;
mod task;

pub use self::course::Course;
pub use self::endgame::{Chain, Endgame, Shape};
pub use self::exercise::Exercise;
pub use self::goal::{CORNER, Goal};
pub use self::lesson::{Demonstration, Group, Lesson, Practice};
pub use self::orientation::Orientation;
pub use self::puzzle::{Puzzle, Step, Theme};
pub use self::route::{BadRoute, Pick, Route, name_in};
pub use self::rules::Rules;
pub use self::task::{Fault, Hint, Place, Refutation, Reply, Shortfall, Task};
