//! Reads and saves files.

use gloo_timers::callback::Timeout;
use leptos::prelude::*;
use wasm_bindgen::JsCast;
use web_sys::js_sys::{Array, Uint8Array};
use web_sys::{Blob, BlobPropertyBag, File, HtmlElement, Url};

/// After this long the browser has begun the download.
const KEEP_URL_MS: u32 = 60_000;

pub const TEXT: &str = "text/plain";
pub const CSV: &str = "text/csv";
/// Phones add `.txt` to the name of a file without a type, or of a text file with another ending.
pub const BINARY: &str = "application/octet-stream";

pub async fn read(file: &File) -> Option<Vec<u8>> {
    Some(Uint8Array::new(&file.array_buffer().await.ok()?).to_vec())
}

/// Returns `None` if the browser refuses.
pub fn download(name: &str, media_type: &str, bytes: &[u8]) -> Option<()> {
    let options = BlobPropertyBag::new();
    options.set_type(media_type);
    let parts = Array::of1(&Uint8Array::from(bytes));
    let blob = Blob::new_with_u8_array_sequence_and_options(&parts, &options).ok()?;
    let url = Url::create_object_url_with_blob(&blob).ok()?;
    let link: HtmlElement = document().create_element("a").ok()?.unchecked_into();
    link.set_attribute("href", &url).and_then(|()| link.set_attribute("download", name)).ok()?;
    link.click();
    Timeout::new(KEEP_URL_MS, move || _ = Url::revoke_object_url(&url)).forget();
    Some(())
}
