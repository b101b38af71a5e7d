//! Keeps the screen awake. A browser may lack this or refuse it, and the screen then sleeps as usual.

use std::cell::Cell;

use leptos::task::spawn_local;
use wasm_bindgen::prelude::*;
use web_sys::js_sys::Promise;

// It is bound here, because web-sys offers it only as an unstable API.
#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(catch, js_namespace = ["navigator", "wakeLock"])]
    fn request(kind: &str) -> Result<Promise, JsValue>;

    type Sentinel;

    #[wasm_bindgen(method)]
    fn release(this: &Sentinel);
}

/// Holds the request rather than the lock, so that a lock that is still pending can be released too.
#[derive(Default)]
pub struct WakeLock(Cell<Option<Promise>>);

impl WakeLock {
    pub fn set(&self, awake: bool) {
        let new = if awake { request("screen").ok() } else { None };
        for (request, release) in [(self.0.replace(new.clone()), true), (new, false)] {
            let Some(request) = request else { continue };
            // The new request is awaited too, or its refusal would be logged as an error.
            spawn_local(async move {
                if let (Ok(lock), true) = (request.await, release) {
                    lock.unchecked_into::<Sentinel>().release();
                }
            });
        }
    }
}
