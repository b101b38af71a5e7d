//! The replay page. `update.rs` is the place to start, and `scene.rs` says what is on show.

mod analyses;
mod drill;
mod editor;
mod files;
mod keyboard;
mod messages;
mod modes;
mod playback;
mod practice;
mod review;
mod scene;
mod state;
mod stored;
mod update;

#[cfg(not(target_arch = "wasm32"))]
pub use drill::Drill;
pub use drill::{Ending, Record};
pub use editor::{Edit, Flaw};
pub use messages::{Alert, Announcement, Effect, Msg, Place};
pub use playback::SPEEDS;
pub use practice::{Practice, Results};
pub use review::Progress;
pub use scene::{Comment, Scene};
pub use state::{Mode, ModeKind, ReplayState};
pub use stored::{Kept, Shelf};
