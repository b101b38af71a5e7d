//! A visit is all that is played in one tab. The game's page changes it, and every page can read it.

mod entry;
mod runs;

pub use entry::{Entry, RunId};
#[cfg(not(target_arch = "wasm32"))]
pub use runs::KEPT_RUNS;
pub use runs::{LONG_RUN, StoredVisit, Visit};
