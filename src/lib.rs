//! The Leptos app: the game's page, the replay page and Learn. `docs/architecture.md` has the map.

// Leptos gives each view a deeply nested type.
#![recursion_limit = "256"]

mod components;
mod effects;
#[cfg(not(target_arch = "wasm32"))]
pub mod guide;
mod input;
mod model;
mod modes;
mod pages;
mod store;
mod text;

pub use pages::game::{shell, start};
pub use pages::{learn, replay};
pub use text::messages::use_language;

/// A smaller download than the standard allocator.
#[cfg(target_arch = "wasm32")]
#[global_allocator]
static ALLOCATOR: talc::wasm::WasmDynamicTalc = talc::wasm::new_wasm_dynamic_allocator();
