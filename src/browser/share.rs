//! The clipboard, and the device's share sheet.

use wasm_bindgen::prelude::*;
use web_sys::ShareData;
use web_sys::js_sys::{Error, Promise};

// They are bound here, because web-sys throws where they are missing, as on an insecure page.
#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(catch, js_namespace = ["navigator", "clipboard"], js_name = writeText)]
    fn write_text(text: &str) -> Result<Promise, JsValue>;

    #[wasm_bindgen(catch, js_namespace = navigator)]
    fn share(data: &ShareData) -> Result<Promise, JsValue>;

    #[wasm_bindgen(thread_local_v2, js_namespace = navigator, js_name = share)]
    static SHARE: JsValue;
}

pub fn has_sheet() -> bool {
    SHARE.with(JsValue::is_function)
}

/// Returns whether the clipboard took the text.
pub async fn copy(text: &str) -> bool {
    let Ok(writing) = write_text(text) else { return false };
    writing.await.is_ok()
}

/// Returns whether the sheet opened. Closing it again is the player's choice, and no failure.
pub async fn open_sheet(text: &str, url: &str) -> bool {
    let data = ShareData::new();
    data.set_text(text);
    data.set_url(url);
    let Ok(sharing) = share(&data) else { return false };
    sharing.await.err().is_none_or(|error| error.unchecked_into::<Error>().name() == "AbortError")
}
