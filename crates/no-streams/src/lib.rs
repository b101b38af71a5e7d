//! Stands in for `wasm-streams`, which Leptos needs only for server functions.
//!
//! The real crate exports classes to JavaScript, so the linker keeps it in every page although
//! nothing calls it. `docs/performance.md` gives the saving.

use futures::stream::Empty;
use wasm_bindgen::JsValue;

const NO_SERVER: &str = "server functions need the real wasm-streams: remove the patch from Cargo.toml";

/// No value of this type exists.
pub enum ReadableStream {}

impl ReadableStream {
    pub fn from_raw(_: web_sys::ReadableStream) -> Self {
        unimplemented!("{NO_SERVER}")
    }

    pub fn from_stream<S>(_: S) -> Self {
        unimplemented!("{NO_SERVER}")
    }

    pub fn into_raw(self) -> web_sys::ReadableStream {
        match self {}
    }

    pub fn into_stream(self) -> Empty<Result<JsValue, JsValue>> {
        match self {}
    }
}
