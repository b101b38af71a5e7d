//! The lessons and puzzles of Learn, and the checking of a player's answers. `docs/learn.md` explains
//! both. The crate has no words, and needs none of the coach's downloads.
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

mod exercise;
mod goal;
mod lesson;
mod orientation;
mod puzzle;
#[cfg(not(target_arch = "wasm32"))]
pub mod puzzle_file;
mod rules;
#[cfg(not(target_arch = "wasm32"))]
mod source;
mod task;

use base64::Engine;
use base64::prelude::BASE64_STANDARD;
use serde::{Deserialize, Serialize};

pub use self::exercise::Exercise;
pub use self::goal::{CORNER, Goal};
pub use self::lesson::{Demonstration, Group, Lesson};
pub use self::orientation::Orientation;
pub use self::puzzle::{Puzzle, Step, Theme};
pub use self::rules::Rules;
pub use self::task::{Fault, Hint, Place, Refutation, Reply, Shortfall, Task};

/// Everything that Learn offers.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Course {
    /// In the order in which they are taught.
    pub lessons: Vec<Lesson>,
    /// From the easiest to the hardest. A link names a puzzle by its place here, counted from 1.
    pub puzzles: Vec<Puzzle>,
}

impl Course {
    /// Returns the text that carries the course in Learn's page. Only the same release can read it.
    pub fn to_text(&self) -> String {
        BASE64_STANDARD.encode(postcard::to_allocvec(self).unwrap_or_default())
    }

    pub fn from_text(text: &str) -> Option<Self> {
        postcard::from_bytes(&BASE64_STANDARD.decode(text).ok()?).ok()
    }
}
