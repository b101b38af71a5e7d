//! The device's part of the library, in IndexedDB. Unlike `localStorage`, it outlives a killed browser.

use std::cell::RefCell;
use std::future::IntoFuture;

use futures_util::future::{Either, select};
use gloo_timers::future::TimeoutFuture;
use idb::{
    DatabaseEvent, Error, Factory, KeyPath, KeyRange, ObjectStore, Query, Transaction, TransactionMode,
};
use wasm_bindgen::prelude::*;
use web_sys::js_sys::futures::JsFuture;
use web_sys::js_sys::{Array, Object, Promise, Reflect};

use super::messages::Fault;
use super::platform::{Lookup, Order, Table};
use super::record::{GameId, Record};

const FORMAT: u32 = 1;
const GAMES: &str = "games";
const PROGRESS: &str = "progress";
/// The property of a stored object that holds its line. The others are only for the indexes.
const LINE: &str = "line";
const SEED: &str = "seed";
const ORDERS: [(Order, &str); 3] =
    [(Order::Latest, "latest"), (Order::Best, "best"), (Order::Reviewed, "reviewed")];
/// A database that is being upgraded or deleted elsewhere may never answer, and play must not wait for it.
const OPEN_MS: u32 = 4000;

// The crate does not bind this, and Firefox has it only from version 126.
#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(catch, js_namespace = indexedDB)]
    fn databases() -> Result<Promise, JsValue>;
}

pub struct Database {
    name: String,
    open: RefCell<Option<idb::Database>>,
}

impl From<Error> for Fault {
    fn from(error: Error) -> Self {
        match error {
            Error::DomException(error) if error.name() == "VersionError" => Self::Newer,
            _ => Self::NotSaved,
        }
    }
}

impl Database {
    pub const fn new(name: String) -> Self {
        Self { name, open: RefCell::new(None) }
    }

    pub async fn find(&self, lookups: &[Lookup]) -> Result<Vec<String>, Fault> {
        if !self.may_exist().await {
            return Ok(Vec::new());
        }
        let transaction = self.transaction(TransactionMode::ReadOnly).await?;
        let games = transaction.object_store(GAMES)?;
        let mut lines = Vec::new();
        for lookup in lookups {
            let request = match *lookup {
                Lookup::All(table) => store(&transaction, table)?.get_all(None, None),
                Lookup::Id(id) => games.get_all(Some(Query::Key(key(id))), None),
                Lookup::Seed(seed) => {
                    games.index(SEED)?.get_all(Some(Query::Key(seed.to_string().into())), None)
                }
                Lookup::Days(Table::Games) => games.index(SEED)?.get_all(between("20", "21")?, None),
                Lookup::Days(table) => {
                    store(&transaction, table)?.get_all(between("daily.", "daily/")?, None)
                }
                Lookup::First(count, order) => {
                    games.index(ORDERS[order as usize].1)?.get_all(None, Some(count))
                }
            };
            lines.extend(request?.await?.iter().map(line));
        }
        Ok(lines)
    }

    pub async fn add_games(&self, games: &[Record]) -> Result<Vec<(Record, bool)>, Fault> {
        let transaction = self.transaction(TransactionMode::ReadWrite).await?;
        let table = transaction.object_store(GAMES)?;
        let mut added = Vec::new();
        for mut game in games.iter().cloned() {
            let (joined, is_new) = loop {
                let stored = table.get_all(Some(Query::Key(key(game.id))), None)?.await?.first().map(line);
                if let Some(joined) = game.meet(stored.as_deref()) {
                    break (joined, stored.is_none());
                }
            };
            let object = object(&joined.to_string());
            set(&object, SEED, &joined.seed().into());
            for (order, name) in ORDERS {
                // An index is read from its lowest key up.
                order.rank(&joined).iter().for_each(|&rank| set(&object, name, &(-(rank as f64)).into()));
            }
            table.put(&object, Some(&key(joined.id)))?.await?;
            added.push((joined, is_new));
        }
        done(transaction).await.map(|()| added)
    }

    pub async fn add_progress(&self, lines: &[String]) -> Result<(), Fault> {
        let transaction = self.transaction(TransactionMode::ReadWrite).await?;
        for line in lines {
            transaction.object_store(PROGRESS)?.put(&object(line), Some(&line.into()))?.await?;
        }
        done(transaction).await
    }

    pub async fn delete(&self, table: Table, id: Option<GameId>) -> Result<(), Fault> {
        let transaction = self.transaction(TransactionMode::ReadWrite).await?;
        match id {
            Some(id) => store(&transaction, table)?.delete(key(id))?.await?,
            None => store(&transaction, table)?.clear()?.await?,
        }
        done(transaction).await
    }

    /// Opening a database makes it, and a visitor who has saved nothing must be left with none.
    async fn may_exist(&self) -> bool {
        let Some(listing) = self.open.borrow().is_none().then(databases).and_then(Result::ok) else {
            return true;
        };
        let listed = select(JsFuture::from(listing), TimeoutFuture::new(OPEN_MS)).await;
        let Either::Left((Ok(list), _)) = listed else { return true };
        Array::from(&list).iter().any(|database| text(&database, "name") == self.name)
    }

    /// The browser may have closed the database, as when the player clears the site's data.
    async fn transaction(&self, mode: TransactionMode) -> Result<Transaction, Fault> {
        let begun =
            self.open.borrow().as_ref().and_then(|open| open.transaction(&[GAMES, PROGRESS], mode).ok());
        if let Some(transaction) = begun {
            return Ok(transaction);
        }
        let mut request = Factory::new()?.open(&self.name, Some(FORMAT))?;
        request.on_upgrade_needed(|event| _ = event.database().and_then(|database| create_tables(&database)));
        let opened = select(request.into_future(), TimeoutFuture::new(OPEN_MS)).await;
        let Either::Left((database, _)) = opened else { return Err(Fault::NotSaved) };
        let mut database = database?;
        // A later release, in another tab, must be able to upgrade it.
        database.on_version_change(|event| _ = event.database().map(|database| database.close()));
        database.forget_callbacks();
        Ok(self.open.borrow_mut().insert(database).transaction(&[GAMES, PROGRESS], mode)?)
    }
}

fn create_tables(database: &idb::Database) -> Result<(), Error> {
    database.create_object_store(PROGRESS, Default::default())?;
    let games = database.create_object_store(GAMES, Default::default())?;
    for name in ORDERS.map(|(_, name)| name).into_iter().chain([SEED]) {
        games.create_index(name, KeyPath::new_single(name), None)?;
    }
    Ok(())
}

fn store(transaction: &Transaction, table: Table) -> Result<ObjectStore, Error> {
    transaction.object_store(if table == Table::Games { GAMES } else { PROGRESS })
}

/// Keys are texts, so they are in the order of a dictionary.
fn between(first: &str, last: &str) -> Result<Option<Query>, Error> {
    Ok(Some(KeyRange::bound(&first.into(), &last.into(), None, None)?.into()))
}

/// A write is safe only once its transaction has completed. A full disk shows as late as that.
async fn done(transaction: Transaction) -> Result<(), Fault> {
    if transaction.await?.is_committed() { Ok(()) } else { Err(Fault::NotSaved) }
}

fn key(id: GameId) -> JsValue {
    id.0.to_string().into()
}

fn object(line: &str) -> JsValue {
    let object = Object::new().into();
    set(&object, LINE, &line.into());
    object
}

fn set(object: &JsValue, name: &str, value: &JsValue) {
    _ = Reflect::set(object, &name.into(), value);
}

fn line(object: &JsValue) -> String {
    text(object, LINE)
}

fn text(object: &JsValue, name: &str) -> String {
    Reflect::get(object, &name.into()).ok().and_then(|text| text.as_string()).unwrap_or_default()
}
