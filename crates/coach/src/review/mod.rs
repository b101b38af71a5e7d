//! Reviews a whole game, and chooses the habit to work on over several games.

mod accuracy;
mod blame;
mod ending;
mod findings;
mod focus;
mod game;
mod habit;
mod jam_risk;
mod lesson;
mod level;
mod luck;
mod summary;

pub use self::accuracy::Stage;
pub use self::ending::{Cause, Ending};
pub use self::findings::Findings;
pub use self::focus::{Evidence, Focus, Habits, Trend};
pub use self::game::Review;
pub use self::habit::{Count, Habit};
pub use self::lesson::Lesson;
pub use self::level::{LevelMeasures, level_measures, predict_score, tile_of_score, typical_score};
pub use self::luck::{BadLuck, Harm};
pub use self::summary::Summary;
