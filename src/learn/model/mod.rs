//! Learn: a list of lessons and puzzles, and the one that is open. `crates/course` checks the answers.

mod activity;
mod attempt;
mod messages;
mod notices;
pub mod path;
mod play;
mod results;
mod state;
mod update;

pub use self::activity::{Activity, due_puzzles};
pub use self::messages::{Arrival, Command, Effect, Msg};
pub use self::notices::{Alert, Announcement, Brief, Ending, Feedback, Shared};
pub use self::path::Suggestion;
pub use self::state::{LearnState, LearnStore};
