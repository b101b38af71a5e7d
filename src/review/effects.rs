//! The replay page's effects, and the browser's events that it listens to.

use std::cell::Cell;
use std::rc::Rc;

use gloo_timers::callback::Timeout;
use leptos::ev;
use leptos::prelude::*;
use leptos::task::spawn_local;
use wasm_bindgen::{JsCast, JsValue};
use web_sys::js_sys::Uint8Array;
use web_sys::{DragEvent, Element, File};

use super::model::effect::{Effect, StorageKey};
use super::model::messages::{Msg, Start};
use super::model::notices::Alert;
use super::model::state::{ModeInput, ReviewStore};
use super::model::stored::Stored;
use crate::browser::worker::CoachWorker;
use crate::browser::{address, entropy, files, page, share};
use crate::input::{BoardFocus, on_window};
use crate::library::backup::{BackupError, MAX_BYTES};
use crate::library::{Connection, REVIEWED};
use crate::text::{self, t};

/// Sends the message that opens the page, and then all that the browser has to report.
pub fn connect(store: ReviewStore, focus: BoardFocus, library: Connection) {
    let send = move |msg: Msg| store.dispatch(msg);
    let runner = ReviewEffects::new(send, focus, library.clone());
    store.run_effects_with(move |effect| runner.run(effect));
    send(started(&library));
    // An entry that Back returns to opens as it would on a reload.
    on_window(ev::hashchange, move |_| {
        send(if address::state().is_null() {
            Msg::AddressChanged(address::fragment())
        } else {
            started(&library)
        });
    });
    listen_for_files(send);
}

pub fn revive(store: ReviewStore, library: &Connection) {
    store.dispatch(Msg::Revived(load_stored(library)));
}

fn started(library: &Connection) -> Msg {
    Msg::Started(Box::new(Start {
        fragment: address::first_fragment(),
        seed: entropy::fresh_seed(),
        file: address::state().dyn_ref().map(Uint8Array::to_vec),
        visited: !address::state().is_null(),
        stored: load_stored(library),
    }))
}

/// Reports whatever is pasted or dropped on the page.
fn listen_for_files(send: impl Fn(Msg) + Copy + 'static) {
    on_window(ev::paste, move |event| {
        let in_field = matches!(event_target::<Element>(&event).closest("input, textarea"), Ok(Some(_)));
        if let Some(text) =
            event.clipboard_data().and_then(|data| data.get_data("text").ok()).filter(|_| !in_field)
        {
            send(Msg::FileRead(text.into_bytes()));
        }
    });
    let with_files =
        |event: &DragEvent| event.data_transfer().filter(|data| data.types().includes(&"Files".into(), 0));
    on_window(ev::dragover, move |event| {
        if with_files(&event).is_some() {
            event.prevent_default();
        }
    });
    on_window(ev::drop, move |event| {
        if let Some(file) = with_files(&event).and_then(|data| data.files()?.get(0)) {
            event.prevent_default();
            read_file(file, send);
        }
    });
}

pub fn read_file(file: File, send: impl Fn(Msg) + 'static) {
    // The size is checked here too, so that a huge file is never read into memory.
    if file.size() > MAX_BYTES as f64 {
        return send(Msg::Refused(Alert::CannotRestore(BackupError::TooLarge)));
    }
    spawn_local(async move {
        send(files::read(&file).await.map_or(Msg::Refused(Alert::Unreadable), Msg::FileRead))
    });
}

struct ReviewEffects {
    send: Rc<dyn Fn(Msg)>,
    focus: BoardFocus,
    library: Connection,
    /// Dropping the timer cancels it.
    timer: Cell<Option<Timeout>>,
    coach: CoachWorker<coach::protocol::Study>,
}

impl ReviewEffects {
    fn new(send: impl Fn(Msg) + Copy + 'static, focus: BoardFocus, library: Connection) -> Self {
        Self {
            send: Rc::new(send),
            focus,
            library,
            timer: Cell::new(None),
            coach: CoachWorker::new(move |msg| send(Msg::Coach(msg))),
        }
    }

    fn run(&self, effect: Effect) {
        let send = Rc::clone(&self.send);
        match effect {
            Effect::KeepFile(file) => {
                address::replace(&Uint8Array::from(&*file), Some(&format!("{}replay/", address::game_url())));
            }
            Effect::MarkAddress => address::replace(&JsValue::TRUE, None),
            Effect::Follow(fragment) => address::go(&fragment),
            Effect::GoBack => _ = window().history().and_then(|history| history.back()),
            Effect::Store(key, bytes) => store_entry(&self.library, key, &bytes),
            Effect::Library(request) => self.library.run(request),
            Effect::GoToGame(fragment) => address::go(&(address::game_url() + &fragment)),
            Effect::SaveGame(file, score) => {
                self.download(text::file_name(score, "vrs"), files::BINARY, &file)
            }
            Effect::SaveCsv(text) => self.download(t!(games_file_name), files::CSV, text.as_bytes()),
            Effect::Copy(link) => spawn_local(async move {
                let copied = share::copy(&(address::game_url() + &link)).await;
                send(Msg::Copied(link, copied));
            }),
            Effect::StartTimer(milliseconds) => {
                self.timer.set(Some(Timeout::new(milliseconds, move || send(ModeInput::Tick.into()))));
            }
            Effect::StopTimer => self.timer.set(None),
            Effect::Coach(effect) => self.coach.run(effect),
            Effect::FocusBoard => self.focus.give_back_soon(),
            Effect::FocusPasteField => page::focus_soon("#opener textarea"),
            Effect::ScrollToTop => page::scroll_to_top(),
        }
    }

    fn download(&self, name: String, media_type: &str, bytes: &[u8]) {
        let is_saved = files::download(&name, media_type, bytes).is_some();
        (self.send)(if is_saved { Msg::Saved(name) } else { Msg::Refused(Alert::DownloadRefused) });
    }
}

const fn name(key: StorageKey) -> &'static str {
    match key {
        StorageKey::Game => REVIEWED,
        StorageKey::Findings => "findings",
        StorageKey::Bookmarks => "bookmarks",
    }
}

/// Findings are in the worker's own format, so they start with the folder of the coach that made them.
fn prefix(key: StorageKey) -> String {
    let worker = page::setting("coach");
    worker.split('/').next().filter(|_| key == StorageKey::Findings).unwrap_or_default().into()
}

fn load_stored(library: &Connection) -> Stored {
    let load = |key| -> Option<Vec<u8>> {
        let text = library.note(name(key))?;
        text.strip_prefix(&prefix(key))?.chars().map(|symbol| u8::try_from(symbol).ok()).collect()
    };
    Stored(StorageKey::ALL.into_iter().filter_map(|key| Some((key, load(key)?))).collect())
}

/// Storage holds text, so each byte becomes the character with its number.
fn store_entry(library: &Connection, key: StorageKey, bytes: &[u8]) {
    let mut text = prefix(key);
    text.extend(bytes.iter().copied().map(char::from));
    library.set_note(name(key), Some(&*text).filter(|_| !bytes.is_empty()));
}
