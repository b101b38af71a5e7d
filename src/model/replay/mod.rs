//! The state of the replay page that all of its modes share. The modes are in `src/modes`.
//!
//! `update.rs` is the place to start. `state.rs` says what a mode must provide.

mod analyses;
mod bookmarks;
mod effects;
mod files;
mod history;
mod keyboard;
mod learning;
mod messages;
mod notices;
mod review;
mod reviewing;
mod scene;
mod session;
mod state;
mod storage_key;
mod stored;
mod update;

pub use analyses::Subject;
pub use effects::Effect;
pub use history::History;
pub use messages::{Msg, Start};
pub use notices::{Alert, Announcement};
pub use review::Progress;
pub use scene::{Comment, Scene, Speech};
pub use session::{Place, Session};
pub use state::{Mode, ModeInput, ModeMsg, Opening, ReplayState};
pub use storage_key::StorageKey;
pub use stored::Stored;
