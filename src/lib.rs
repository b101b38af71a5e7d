//! The Leptos app: the game's page and the replay page. `docs/architecture.md` has the map.

mod announce;
mod browser;
mod coach;
mod components;
#[cfg(not(target_arch = "wasm32"))]
pub mod guide;
mod input;
mod motion;
mod notices;
mod page;
mod pieces;
mod reactive;
pub mod replay;
mod scene;
mod store;
mod visit;
mod words;

pub use page::{shell, start};

/// False while the site is being built, when components render the page's empty first frame.
const IN_BROWSER: bool = cfg!(target_arch = "wasm32");

/// A smaller download than the standard allocator.
#[cfg(target_arch = "wasm32")]
#[global_allocator]
static ALLOCATOR: talc::wasm::WasmDynamicTalc = talc::wasm::new_wasm_dynamic_allocator();
