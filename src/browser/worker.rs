//! Starts the coach's worker, which is `crates/coach-worker`, and exchanges messages with it.

use std::cell::Cell;
use std::rc::Rc;

use coach::protocol::{Reply, Request, decode, encode};
use gloo_timers::callback::Timeout;
use serde::de::DeserializeOwned;
use wasm_bindgen::prelude::*;
use web_sys::js_sys::Uint8Array;
use web_sys::{Event, MessageEvent, Worker, WorkerOptions, WorkerType};

use super::{address, page};
use crate::model::coach::{CoachEffect, CoachMsg};

pub struct CoachWorker<R> {
    send: Rc<dyn Fn(CoachMsg<R>)>,
    running: Cell<Option<Running>>,
    /// Reports a failure when its time is up.
    deadline: Cell<Option<Timeout>>,
}

struct Running {
    worker: Worker,
    _listener: Closure<dyn Fn(Event)>,
}

impl<R: DeserializeOwned + 'static> CoachWorker<R> {
    pub fn new(send: impl Fn(CoachMsg<R>) + 'static) -> Self {
        Self { send: Rc::new(send), running: Cell::new(None), deadline: Cell::new(None) }
    }

    pub fn run(&self, effect: CoachEffect) {
        match effect {
            CoachEffect::Send(request) => {
                let is_opening = matches!(&request, Request::Ask(_, question) if question.is_opening());
                self.post(&Uint8Array::from(&*encode(&request)), is_opening);
            }
            CoachEffect::RetryTable => self.post(&"retry-table".into(), false),
            CoachEffect::Downloaded => self.deadline.set(None),
            CoachEffect::ExpectProgress(milliseconds) => self.fail_after(milliseconds),
            CoachEffect::Loaded => {
                self.deadline.set(None);
                page::tell_loader("coach-loaded");
            }
            CoachEffect::Stop => {
                self.deadline.set(None);
                self.running.set(None);
            }
        }
    }

    fn post(&self, message: &JsValue, is_opening: bool) {
        let running = self.running.take().or_else(|| self.start(is_opening));
        if running.as_ref().is_none_or(|running| running.worker.post_message(message).is_err()) {
            self.fail_after(0);
        }
        self.running.set(running);
    }

    fn fail_after(&self, milliseconds: u32) {
        let send = Rc::clone(&self.send);
        self.deadline.set(Some(Timeout::new(milliseconds, move || send(CoachMsg::Failed))));
    }

    fn start(&self, is_opening: bool) -> Option<Running> {
        page::tell_loader("coach-started");
        let options = WorkerOptions::new();
        options.set_type(WorkerType::Module);
        options.set_name(if is_opening { "opening" } else { "coach" });
        let worker =
            Worker::new_with_options(&(address::site_url() + &page::setting("coach")), &options).ok()?;
        let send = Rc::clone(&self.send);
        let listener = Closure::<dyn Fn(Event)>::new(move |event: Event| {
            // An error that nothing handles would reach the page as a crash of the game.
            event.prevent_default();
            let reply = event.dyn_ref().map(MessageEvent::data).and_then(|data| match data.as_f64() {
                Some(percent) => Some(Reply::Loading(percent as u8)),
                None => decode(&Uint8Array::new(&data).to_vec()),
            });
            send(reply.map_or(CoachMsg::Failed, CoachMsg::Reply));
        });
        worker.set_onmessage(Some(listener.as_ref().unchecked_ref()));
        worker.set_onerror(Some(listener.as_ref().unchecked_ref()));
        Some(Running { worker, _listener: listener })
    }
}

impl Drop for Running {
    fn drop(&mut self) {
        self.worker.set_onmessage(None);
        self.worker.set_onerror(None);
        self.worker.terminate();
    }
}
