//! Links out of the game: to the clipboard, and to the replay page.

use engine::Position;
use leptos::prelude::*;
use saved::Address;
use wasm_bindgen::prelude::*;
use web_sys::{Event, js_sys};

use super::address;
use crate::browser;
use crate::store::Store;

#[wasm_bindgen]
extern "C" {
    // Bound here, since web-sys does not catch the missing clipboard of an insecure page.
    #[wasm_bindgen(catch, js_namespace = ["navigator", "clipboard"], js_name = writeText)]
    fn write_text(text: &str) -> Result<js_sys::Promise, JsValue>;
}

fn whole_run(store: Store) -> Address {
    Address::Run(store.peek().run().clone())
}

pub fn copy_run(store: Store) {
    copy(store, &whole_run(store), "Link copied. It holds the whole run.");
}

pub fn copy_challenge(store: Store) {
    let start = store.peek().run().game.start();
    copy(store, &Address::challenge(start), "Challenge copied. It deals this run from its start.");
}

pub fn copy_position(store: Store) {
    let board = store.peek().scene().board;
    if let Ok(position) = Position::try_from(board) {
        copy(store, &Address::Position(position, None), "Position copied.");
    }
}

fn copy(store: Store, address: &Address, copied: &'static str) {
    let link = format!("{}{address}", browser::game_url());
    let notices = store.notices;
    notices.clear();
    let writing = write_text(&link);
    leptos::task::spawn_local(async move {
        if let Ok(writing) = writing
            && writing.await.is_ok()
        {
            notices.tell(copied);
        } else {
            notices.tell("The browser refused to copy. Here is the link:");
            notices.link.set(link);
            browser::after(0, || {
                if let Some(field) = browser::find(".notes input") {
                    _ = field.focus();
                }
            });
        }
    });
}

/// Gives every link to the replay page the run in hand, as it is about to be followed. This page's
/// address gets it too, so that Back returns to the same run even where storage is blocked.
pub fn hand_over_to_replay(store: Store) {
    for name in ["click", "auxclick", "contextmenu"] {
        browser::listen(name, move |event: Event| {
            let Some(link) = browser::target_within(&event, "a[data-replay]") else { return };
            let fragment = whole_run(store).to_string();
            let request = link.get_attribute("data-replay").unwrap_or_default();
            _ = link.set_attribute("href", &format!("replay/{fragment}{request}"));
            if name == "click" {
                address::name(&fragment);
            }
        });
    }
}
