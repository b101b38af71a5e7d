//! The replay page's effects, and the browser's events that it listens to.

use std::cell::Cell;
use std::rc::Rc;

use gloo_timers::callback::Timeout;
use leptos::ev;
use leptos::prelude::*;
use leptos::task::spawn_local;
use saved::{FileError, MAX_BYTES};
use wasm_bindgen::{JsCast, JsValue};
use web_sys::js_sys::Uint8Array;
use web_sys::{DragEvent, Element, File};

use super::worker::CoachWorker;
use super::{address, entropy, files, page, records, replay_storage, share, storage};
use crate::input::{BoardFocus, on_window};
use crate::model::records::List;
use crate::model::replay::{Alert, Effect, History, ModeInput, Msg, Start};
use crate::text;

/// Sends the message that opens the page, and then all that the browser has to report.
pub fn start(send: impl Fn(Msg) + Copy + 'static) {
    listen(send);
    send(started());
}

fn started() -> Msg {
    Msg::Started(Box::new(Start {
        fragment: address::first_fragment(),
        seed: entropy::fresh_seed(),
        file: address::state().dyn_ref().map(Uint8Array::to_vec),
        visited: !address::state().is_null(),
        visit: storage::load_visit(),
        stored: replay_storage::load(),
        history: history(),
        preferences: storage::load_preferences().unwrap_or_default(),
    }))
}

fn history() -> History {
    History { results: records::load(List::Results), reviews: records::load(List::Reviews) }
}

/// Reports changes of address, a return by Back, and whatever is pasted or dropped on the page.
fn listen(send: impl Fn(Msg) + Copy + 'static) {
    // An entry that Back returns to opens as it would on a reload.
    on_window(ev::hashchange, move |_| {
        send(if address::state().is_null() { Msg::AddressChanged(address::fragment()) } else { started() });
    });
    on_window(ev::pageshow, move |event| {
        if event.persisted() {
            send(Msg::Revived(Box::new((storage::load_visit(), replay_storage::load(), history()))));
        }
    });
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
        return send(Msg::Refused(Alert::CannotOpen(FileError::TooLarge.into())));
    }
    spawn_local(async move {
        send(files::read(&file).await.map_or(Msg::Refused(Alert::Unreadable), Msg::FileRead))
    });
}

pub struct ReplayEffects {
    send: Rc<dyn Fn(Msg)>,
    focus: BoardFocus,
    /// Dropping the timer cancels it.
    timer: Cell<Option<Timeout>>,
    coach: CoachWorker<coach::protocol::Study>,
}

impl ReplayEffects {
    pub fn new(send: impl Fn(Msg) + Copy + 'static, focus: BoardFocus) -> Self {
        Self {
            send: Rc::new(send),
            focus,
            timer: Cell::new(None),
            coach: CoachWorker::new(move |msg| send(Msg::Coach(msg))),
        }
    }

    pub fn run(&self, effect: Effect) {
        let send = Rc::clone(&self.send);
        match effect {
            Effect::KeepFile(file) => {
                address::replace(&Uint8Array::from(&*file), Some(&format!("{}replay/", address::game_url())));
            }
            Effect::MarkAddress => address::replace(&JsValue::TRUE, None),
            Effect::Follow(fragment) => _ = location().set_hash(&fragment),
            Effect::GoBack => _ = window().history().and_then(|history| history.back()),
            Effect::Store(key, bytes) => replay_storage::store(key, &bytes),
            Effect::Record(list, line) => records::add(list, &line),
            Effect::GoToGame(fragment) => _ = location().assign(&(address::game_url() + &fragment)),
            Effect::SaveChoice(choice) => storage::save_choice(choice),
            Effect::SaveGame(file, score) => self.run(Effect::Download(text::file_name(score, "vrs"), file)),
            Effect::Download(name, file) => {
                let saved = files::download(&name, &file).is_some();
                send(if saved { Msg::Saved(name) } else { Msg::Refused(Alert::DownloadRefused) });
            }
            Effect::Copy(link) => spawn_local(async move {
                let copied = share::copy(&(address::game_url() + &link)).await;
                send(Msg::Copied(link, copied));
            }),
            Effect::StartTimer(milliseconds) => {
                self.timer.set(Some(Timeout::new(milliseconds, move || send(ModeInput::Tick.into()))));
            }
            Effect::StopTimer => self.timer.set(None),
            Effect::Coach(effect) => self.coach.run(effect),
            Effect::FocusBoard => self.focus.give_back(),
            Effect::FocusPasteField => page::unfold("#open", "#open textarea"),
            Effect::ScrollToTop => page::scroll_to_top(),
        }
    }
}
