//! The browser's own storage, as the library uses it.

use std::cell::{Cell, RefCell};
use std::rc::Rc;

use leptos::prelude::*;
use leptos::task::spawn_local;
use web_sys::Storage;
use web_sys::js_sys::{Date, Object};

use super::database::Database;
use super::messages::Fault;
use super::platform::{Area, Lookup, Platform, Table};
use super::record::{GameId, Moment, Record};
use crate::browser::{address, entropy};

/// Neither is in any text that is stored, since those hold no character above U+00FF.
const AFTER_TEXT: char = '\u{241E}';
const AFTER_NAME: char = '\u{241F}';

pub fn key_prefix(name: &str) -> String {
    format!("2048 {name} ")
}

pub struct Browser {
    /// Each key ends with it, to keep two copies of the game on one origin apart.
    site: String,
    database: Database,
    overflow: Rc<Overflow>,
}

/// The texts that `sessionStorage` has refused. They are kept in the window's name, which also lasts as long as
/// the tab. A history entry would not do: it is one page's alone, and browsers drop quick writes to it.
#[derive(Default)]
struct Overflow {
    texts: RefCell<Vec<(String, String)>>,
    is_write_due: Cell<bool>,
}

impl Browser {
    pub fn new() -> Self {
        let site = address::site_url();
        let (name, overflow) = (window().name().unwrap_or_default(), Overflow::default());
        let texts = name.strip_prefix(&site).unwrap_or_default().split(AFTER_TEXT);
        let texts = texts.filter_map(|entry| entry.split_once(AFTER_NAME));
        overflow.texts.borrow_mut().extend(texts.map(|(name, text)| (name.into(), text.into())));
        Self { database: Database::new(key_prefix("library") + &site), site, overflow: Rc::new(overflow) }
    }

    pub fn has_overflowed(&self) -> bool {
        !self.overflow.texts.borrow().is_empty()
    }

    fn key(&self, name: &str) -> String {
        key_prefix(name) + &self.site
    }

    fn set_overflow(&self, name: &str, text: Option<&str>) {
        let mut texts = self.overflow.texts.borrow_mut();
        let removed = texts.iter().position(|(own, _)| own == name).map(|place| texts.swap_remove(place));
        texts.extend(text.map(|text| (name.into(), text.into())));
        // Many texts may change at once, so the name is written when this task's work is done.
        if (removed.is_some() || text.is_some()) && !self.overflow.is_write_due.replace(true) {
            let (overflow, mut whole) = (Rc::clone(&self.overflow), self.site.clone());
            spawn_local(async move {
                overflow.is_write_due.set(false);
                for (name, text) in overflow.texts.borrow().iter() {
                    whole += &format!("{name}{AFTER_NAME}{text}{AFTER_TEXT}");
                }
                _ = window().set_name(&whole);
            });
        }
    }
}

fn storage(area: Area) -> Option<Storage> {
    match area {
        Area::Tab => window().session_storage().ok()?,
        Area::Device => window().local_storage().ok()?,
    }
}

impl Platform for Browser {
    fn get(&self, area: Area, name: &str) -> Option<String> {
        let texts = self.overflow.texts.borrow();
        let overflowed = texts.iter().find(|(own, _)| area == Area::Tab && own == name);
        overflowed.map(|(_, text)| text.clone()).or_else(|| storage(area)?.get_item(&self.key(name)).ok()?)
    }

    fn set(&self, area: Area, name: &str, text: Option<&str>) -> bool {
        let is_taken = storage(area).is_some_and(|storage| match text {
            Some(text) => storage.set_item(&self.key(name), text).is_ok(),
            None => storage.remove_item(&self.key(name)).is_ok(),
        });
        if area == Area::Tab {
            self.set_overflow(name, text.filter(|_| !is_taken));
        }
        is_taken || area == Area::Tab
    }

    fn tab_names(&self) -> Vec<String> {
        let keys = storage(Area::Tab).map(|storage| Object::keys(&storage)).unwrap_or_default();
        let name = |key: String| {
            Some(key.strip_prefix("2048 ")?.strip_suffix(&self.site)?.strip_suffix(' ')?.into())
        };
        let names = keys.iter().filter_map(|key| name(key.as_string()?));
        names.chain(self.overflow.texts.borrow().iter().map(|(name, _)| name.clone())).collect()
    }

    fn now(&self) -> Moment {
        Moment { time: Date::now() as u64, date: entropy::local_date() }
    }

    async fn find(&self, lookups: &[Lookup]) -> Result<Vec<String>, Fault> {
        self.database.find(lookups).await
    }

    async fn add_games(&self, games: &[Record]) -> Result<Vec<(Record, bool)>, Fault> {
        self.database.add_games(games).await
    }

    async fn add_progress(&self, lines: &[String]) -> Result<(), Fault> {
        self.database.add_progress(lines).await
    }

    async fn delete(&self, table: Table, id: Option<GameId>) -> Result<(), Fault> {
        self.database.delete(table, id).await
    }
}
