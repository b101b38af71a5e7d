//! The game's page. `update.rs` is the place to start.

mod address;
mod assist;
mod keyboard;
mod messages;
mod notices;
mod play;
mod pointers;
mod share;
mod state;
mod stored;
mod update;
mod visit;

pub use messages::{Command, Effect, LinkKind, Msg, Pace, Panel};
pub use notices::{Alert, Announcement, Change, Note};
pub use pointers::{Bounds, Contact, Device, PointerMsg, Pointers, Release, Target};
pub use state::{Blocked, GameState};
pub use stored::StoredVisit;
#[cfg(not(target_arch = "wasm32"))]
pub use visit::{KEPT_RUNS, LONG_RUN};

#[cfg(test)]
mod tests;
