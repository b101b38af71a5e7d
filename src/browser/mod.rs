//! Thin wrappers around what the browser offers. A page's `effects.rs` calls them to carry out what its
//! `update` asks for.

pub mod address;
pub mod entropy;
pub mod files;
pub mod page;
pub mod share;
pub mod wake_lock;
pub mod worker;
