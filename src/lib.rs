//! The Leptos app, with a folder for each page. `game/app.rs` is the place to start, and
//! `docs/architecture.md` has the map.

// Leptos gives each view a deeply nested type.
#![recursion_limit = "256"]

// The pages.
pub mod game;
pub mod learn;
pub mod review;

// What the pages share.
mod boot;
mod browser;
mod components;
mod frame;
mod input;
mod library;
mod model;
mod store;
mod text;

#[cfg(not(target_arch = "wasm32"))]
pub mod scripts;

pub use text::messages::use_language;

/// A smaller download than the standard allocator.
#[cfg(target_arch = "wasm32")]
#[global_allocator]
static ALLOCATOR: talc::wasm::WasmDynamicTalc = talc::wasm::new_wasm_dynamic_allocator();
