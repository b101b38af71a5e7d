//! Joins a page to storage in the browser, and keeps its requests in order.

use std::cell::{Cell, RefCell};
use std::collections::VecDeque;
use std::rc::Rc;

use leptos::task::spawn_local;
use wasm_bindgen::prelude::*;

use super::browser::Browser;
use super::messages::{LibraryMsg, Query, Request};
use super::picture::PICTURE;
use super::platform::{Area, Platform};
use super::preferences::{Choice, Preferences};
use super::storage::Storage;
use crate::browser::{entropy, files, share};

// It is bound here, because web-sys throws where it is missing, as on an insecure page.
#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(catch, js_namespace = ["navigator", "storage"])]
    fn persist() -> Result<JsValue, JsValue>;
}

enum Job {
    Finish(Request),
    Call(Box<dyn FnOnce()>),
}

#[derive(Clone)]
pub struct Connection(Rc<Shared>);

struct Shared {
    storage: Storage<Browser>,
    send: Box<dyn Fn(LibraryMsg)>,
    /// What the page last read.
    query: RefCell<Query>,
    jobs: RefCell<VecDeque<Job>>,
    is_busy: Cell<bool>,
}

impl Connection {
    pub fn new(send: impl Fn(LibraryMsg) + 'static) -> Self {
        Self(Rc::new(Shared {
            storage: Storage(Browser::new()),
            send: Box::new(send),
            query: RefCell::new(Query::Progress),
            jobs: RefCell::default(),
            is_busy: Cell::new(false),
        }))
    }

    pub fn preferences(&self) -> Preferences {
        self.0.storage.preferences()
    }

    /// Returns one of the tab's notes, such as the review board's bookmarks.
    pub fn note(&self, name: &str) -> Option<String> {
        self.0.storage.0.get(Area::Tab, name)
    }

    pub fn set_note(&self, name: &str, text: Option<&str>) {
        self.0.storage.0.set(Area::Tab, name, text);
    }

    /// Stores the tab's picture and the device's, which are a line each. An empty line removes one.
    pub fn set_pictures(&self, pictures: &str) {
        let (tab, device) = pictures.split_once('\n').unwrap_or_default();
        for (area, text) in [(Area::Tab, tab), (Area::Device, device)] {
            self.0.storage.0.set(area, PICTURE, Some(text).filter(|text| !text.is_empty()));
        }
    }

    /// Returns whether a page from the browser's cache would miss what later pages stored. Chromium gives such
    /// a page the window's name as it was.
    pub fn is_stale_when_revived(&self) -> bool {
        self.0.storage.0.has_overflowed()
    }

    /// Reads again what another tab may have changed.
    pub fn refresh(&self) {
        (self.0.send)(LibraryMsg::PreferencesRead(self.preferences()));
        let query = self.0.query.borrow().clone();
        self.run(Request::Read(query));
    }

    pub fn run(&self, request: Request) {
        let Shared { storage, send, query, .. } = &*self.0;
        storage.begin(&request, send);
        let changes_much = request.changes_much();
        match &request {
            Request::Read(wanted) => *query.borrow_mut() = wanted.clone(),
            // This asks the browser not to clear the site's storage when the device runs short of space.
            Request::Prefer(Choice::Remember(true)) => _ = persist(),
            Request::SaveBackup(text) => {
                let name = format!("2048-backup-{}.txt", entropy::local_date());
                send(LibraryMsg::BackupSaved(files::download(&name, files::TEXT, text.as_bytes()).is_some()));
            }
            Request::CopyBackup(text) => {
                let (this, text) = (self.clone(), text.clone());
                spawn_local(async move { (this.0.send)(LibraryMsg::BackupCopied(share::copy(&text).await)) });
            }
            _ => {}
        }
        self.push(Job::Finish(request));
        if changes_much {
            self.refresh();
        }
    }

    /// Calls a function once every request so far is done.
    pub fn then(&self, call: impl FnOnce() + 'static) {
        self.push(Job::Call(Box::new(call)));
    }

    fn push(&self, job: Job) {
        self.0.jobs.borrow_mut().push_back(job);
        if !self.0.is_busy.replace(true) {
            let shared = Rc::clone(&self.0);
            spawn_local(async move {
                let next = || shared.jobs.borrow_mut().pop_front();
                while let Some(job) = next() {
                    match job {
                        Job::Finish(request) => shared.storage.finish(request, &shared.send).await,
                        Job::Call(call) => call(),
                    }
                }
                shared.is_busy.set(false);
            });
        }
    }
}
