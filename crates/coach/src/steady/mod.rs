//! The simulated player whose results the odds describe: its goal, its moves, and a forecast of its
//! success.

mod endgame;
mod forecast;
mod goal;
mod player;

pub(crate) use self::endgame::coach_chance;
pub use self::forecast::{Forecast, Terms, forecast_terms};
pub(crate) use self::goal::Skill;
pub use self::goal::{Goal, goal};
pub use self::player::Standing;
pub(crate) use self::player::SteadyPlayer;
