//! Files into and out of the replay page.

use leptos::prelude::*;
use saved::{FileError, MAX_BYTES};
use wasm_bindgen::JsCast;
use web_sys::js_sys::{Array, Uint8Array};
use web_sys::{Blob, DragEvent, File, HtmlElement, Url};

use super::player::Player;
use crate::browser;

/// Opens a file's bytes, and brings the board or the refusal into view.
pub fn show(player: Player, file: &[u8]) {
    if player.open(saved::read_file(file)) {
        // This history entry keeps the file, so that a reload or Back finds the same game.
        let page = format!("{}replay/", browser::game_url());
        _ = window()
            .history()
            .and_then(|history| history.replace_state_with_url(&Uint8Array::from(file), "", Some(&page)));
        browser::focus_board();
    }
    window().scroll_to_with_x_and_y(0.0, 0.0);
}

/// The game that was imported in this history entry, if one was.
pub fn imported() -> Option<saved::Recording> {
    let file: Uint8Array = window().history().ok()?.state().ok()?.dyn_into().ok()?;
    saved::read_file(&file.to_vec()).ok()
}

pub fn open(player: Player, file: &File) {
    // Checked here too, so that a film is never read into memory.
    if file.size() > MAX_BYTES as f64 {
        player.open(Err(FileError::TooLarge.into()));
        return;
    }
    let reading = file.array_buffer();
    leptos::task::spawn_local(async move {
        match reading.await {
            Ok(buffer) => show(player, &Uint8Array::new(&buffer).to_vec()),
            Err(_) => {
                player.notices.alert.set("The browser could not read that file. Is it a folder?".into())
            }
        }
    });
}

/// Opens a file dropped anywhere on the page.
pub fn accept_drops(player: Player) {
    let with_files =
        |event: &DragEvent| event.data_transfer().filter(|data| data.types().includes(&"Files".into(), 0));
    browser::listen("dragover", move |event: DragEvent| {
        if with_files(&event).is_some() {
            event.prevent_default();
        }
    });
    browser::listen("drop", move |event: DragEvent| {
        if let Some(file) = with_files(&event).and_then(|data| data.files()?.get(0)) {
            event.prevent_default();
            open(player, &file);
        }
    });
}

/// Downloads the open game as a Verse replay.
pub fn save(player: Player) {
    let Some(recording) = player.require() else { return };
    let name = format!("2048-{}.vrs", recording.last().tally.score);
    match saved::verse::write(&recording).map(|bytes| download(&name, &bytes)) {
        Ok(Some(())) => player.notices.say(format!("Saved as {name}.")),
        Ok(None) => player.notices.alert.set("The browser refused to save the file.".into()),
        Err(error) => player.notices.alert.set(format!("This cannot be saved. {error}")),
    }
}

fn download(name: &str, bytes: &[u8]) -> Option<()> {
    let blob = Blob::new_with_u8_array_sequence(&Array::of1(&Uint8Array::from(bytes))).ok()?;
    let url = Url::create_object_url_with_blob(&blob).ok()?;
    let link: HtmlElement = document().create_element("a").ok()?.unchecked_into();
    link.set_attribute("href", &url).and_then(|()| link.set_attribute("download", name)).ok()?;
    link.click();
    browser::after(60_000, move || _ = Url::revoke_object_url(&url));
    Some(())
}
