//! The line to the coach's worker. `src/scripts/coach-worker.js` is its other end.

use std::cell::{Cell, RefCell};
use std::rc::Rc;

use wasm_bindgen::prelude::*;
use web_sys::{Event, MessageEvent, Worker, WorkerOptions, WorkerType};

use crate::browser;

pub const FAILED: &str = "The coach could not be loaded. Check your connection and retry. You can play on.";

#[wasm_bindgen]
extern "C" {
    type Message;

    #[wasm_bindgen(method, getter)]
    fn ticket(this: &Message) -> u32;
    #[wasm_bindgen(method, getter)]
    fn kind(this: &Message) -> String;
    #[wasm_bindgen(method, getter)]
    fn text(this: &Message) -> String;
}

/// What the worker says about the question in hand.
pub enum Reply {
    /// This many percent of the coach have arrived.
    Loading(String),
    /// This many percent of a review are done.
    Working(String),
    Answer(String),
    Failed,
}

type Listener = Rc<dyn Fn(Reply)>;

thread_local! {
    static WORKER: RefCell<Option<Worker>> = const { RefCell::new(None) };
    static LISTENER: RefCell<Option<Listener>> = const { RefCell::new(None) };
    /// Numbers the questions. Only the latest one's replies are heard.
    static TICKET: Cell<u32> = const { Cell::new(0) };
}

/// Asks a question in place of any earlier one, and starts the worker if need be.
pub fn ask(question: &str, listener: Listener) {
    TICKET.set(TICKET.get().wrapping_add(1));
    LISTENER.set(Some(Rc::clone(&listener)));
    let worker = WORKER.take().or_else(|| {
        listener(Reply::Loading("0".into()));
        spawn()
    });
    let sent = worker.as_ref().is_some_and(|worker| post(worker, question));
    WORKER.set(worker);
    if !sent {
        fail();
    }
}

/// Drops the question in hand, so that its answer is never heard.
pub fn withdraw() {
    if LISTENER.take().is_some() {
        WORKER.with_borrow(|worker| worker.as_ref().map(|worker| post(worker, "cancel")));
    }
}

fn post(worker: &Worker, question: &str) -> bool {
    worker.post_message(&format!("{} {question}", TICKET.get()).into()).is_ok()
}

fn spawn() -> Option<Worker> {
    let options = WorkerOptions::new();
    options.set_type(WorkerType::Module);
    let worker =
        Worker::new_with_options(&(browser::game_url() + &browser::page_setting("coach")), &options).ok()?;
    let callback = |handler: Box<dyn FnMut(Event)>| Closure::wrap(handler).into_js_value();
    let on_message =
        callback(Box::new(|event| hear(&event.unchecked_into::<MessageEvent>().data().unchecked_into())));
    worker.set_onmessage(Some(on_message.unchecked_ref()));
    let on_error = callback(Box::new(|event| {
        // Left alone, it would reach the page as a crash of the game.
        event.prevent_default();
        fail();
    }));
    worker.set_onerror(Some(on_error.unchecked_ref()));
    Some(worker)
}

fn hear(message: &Message) {
    let (listener, reply) = match &*message.kind() {
        "failed" => return fail(),
        "loaded" => return browser::signal_loader("coach-loaded"),
        _ if message.ticket() != TICKET.get() => return,
        "loading" => (LISTENER.with_borrow(Clone::clone), Reply::Loading(message.text())),
        "working" => (LISTENER.with_borrow(Clone::clone), Reply::Working(message.text())),
        _ => (LISTENER.take(), Reply::Answer(message.text())),
    };
    if let Some(listener) = listener {
        listener(reply);
    }
}

/// Ends the worker, so that the next question starts a fresh one.
fn fail() {
    if let Some(worker) = WORKER.take() {
        worker.terminate();
    }
    if let Some(listener) = LISTENER.take() {
        listener(Reply::Failed);
    }
}
