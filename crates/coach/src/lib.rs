//! The coach finds good moves and explains them in plain words. It runs an expectimax search over a
//! learned n-tuple network and two endgame tables. `docs/coach.md` explains the method and its terms.
//!
//! The coach is given only boards, never a [`Game`](engine::Game), so it cannot know which tiles come next.
//!
//! ```
//! use coach::Coach;
//! use engine::{Board, Direction};
//!
//! let mut coach = Coach::new(coach::weights::read(include_bytes!("../weights.bin"))?);
//! let advice = coach.advise(Board::from_code("1234234534564560")?).unwrap();
//! assert!(matches!(advice.direction, Direction::Down | Direction::Right));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod accuracy;
mod analysis;
mod blame;
mod chances;
mod choice;
mod coach;
mod danger;
mod endgame;
mod ending;
mod facts;
mod faults;
mod findings;
mod focus;
mod goal;
mod grid;
mod habit;
mod hint;
mod lesson;
mod level;
mod luck;
mod merits;
mod moments;
mod network;
mod odds;
mod prospects;
pub mod protocol;
mod reasons;
mod review;
mod search;
mod steady;
mod structure;
mod style;
mod survival;
mod verdict;
pub mod weights;
mod words;

pub use accuracy::{Stage, accuracy};
pub use analysis::Analysis;
pub use chances::{Aim, Chances};
pub use coach::Coach;
pub use endgame::{Endgame, Patterns, Specialist};
pub use ending::{Cause, Ending};
pub use facts::losing_percent;
pub use findings::Findings;
pub use focus::{Evidence, Focus, Habits, Trend};
pub use goal::{Goal, goal};
pub use grid::{Grid, Slides};
pub use habit::{Count, Habit};
pub use hint::{Advice, Grounds};
pub use lesson::Lesson;
pub use level::{Signs, predict, tile_of_score};
pub use luck::{BadLuck, Harm};
pub use network::{FEATURES, Network, TUPLES, WEIGHTS, features};
pub use odds::{Forecast, Odds, Terms, logistic, percent};
pub use reasons::{Point, Reason};
pub use review::{Review, Summary};
pub use search::{Effort, Values};
pub use steady::Standing;
pub use style::Style;
pub use verdict::{Grade, Verdict};
pub use words::{Form, Words};
