//! The device's part of the library, in IndexedDB. Unlike `localStorage`, it outlives a killed browser.

use std::cell::RefCell;

use futures_util::future::{Either, select};
use gloo_timers::future::TimeoutFuture;
use leptos::prelude::window;
use wasm_bindgen::prelude::*;
use web_sys::js_sys::futures::JsFuture;
use web_sys::js_sys::{Array, Object, Promise, Reflect};
use web_sys::{IdbDatabase, IdbKeyRange, IdbObjectStore, IdbRequest, IdbTransaction, IdbTransactionMode};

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

// web-sys does not bind this, and Firefox has it only from version 126.
#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(catch, js_namespace = indexedDB)]
    fn databases() -> Result<Promise, JsValue>;
}

pub struct Database {
    name: String,
    open: RefCell<Option<IdbDatabase>>,
}

impl From<JsValue> for Fault {
    fn from(_: JsValue) -> Self {
        Self::NotSaved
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
        let transaction = self.transaction(IdbTransactionMode::Readonly).await?;
        let games = transaction.object_store(GAMES)?;
        let mut lines = Vec::new();
        for lookup in lookups {
            let request = match *lookup {
                Lookup::All(table) => store(&transaction, table)?.get_all(),
                Lookup::Id(id) => games.get_all_with_key(&key(id)),
                Lookup::Seed(seed) => games.index(SEED)?.get_all_with_key(&seed.to_string().into()),
                Lookup::Days(Table::Games) => games.index(SEED)?.get_all_with_key(&between("20", "21")?),
                Lookup::Days(table) => {
                    store(&transaction, table)?.get_all_with_key(&between("daily.", "daily/")?)
                }
                Lookup::First(count, order) => {
                    games.index(ORDERS[order as usize].1)?.get_all_with_key_and_limit(&JsValue::NULL, count)
                }
            };
            lines.extend(found(request?).await?);
        }
        Ok(lines)
    }

    pub async fn add_games(&self, games: &[Record]) -> Result<Vec<(Record, bool)>, Fault> {
        let transaction = self.transaction(IdbTransactionMode::Readwrite).await?;
        let table = transaction.object_store(GAMES)?;
        let mut added = Vec::new();
        for mut game in games.iter().cloned() {
            let (joined, is_new) = loop {
                let stored = found(table.get_all_with_key(&key(game.id))?).await?.pop();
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
            table.put_with_key(&object, &key(joined.id))?;
            added.push((joined, is_new));
        }
        done(transaction).await.map(|()| added)
    }

    pub async fn add_progress(&self, lines: &[String]) -> Result<(), Fault> {
        let transaction = self.transaction(IdbTransactionMode::Readwrite).await?;
        for line in lines {
            transaction.object_store(PROGRESS)?.put_with_key(&object(line), &line.into())?;
        }
        done(transaction).await
    }

    pub async fn delete(&self, table: Table, id: Option<GameId>) -> Result<(), Fault> {
        let transaction = self.transaction(IdbTransactionMode::Readwrite).await?;
        match id {
            Some(id) => store(&transaction, table)?.delete(&key(id))?,
            None => store(&transaction, table)?.clear()?,
        };
        done(transaction).await
    }

    /// Opening a database makes it, and a visitor who has saved nothing must be left with none.
    async fn may_exist(&self) -> bool {
        let Some(listing) = self.open.borrow().is_none().then(databases).and_then(Result::ok) else {
            return true;
        };
        let Some(Ok(list)) = in_time(listing.into()).await else { return true };
        Array::from(&list).iter().any(|database| text(&database, "name") == self.name)
    }

    /// The browser may have closed the database, as when the player clears the site's data.
    async fn transaction(&self, mode: IdbTransactionMode) -> Result<IdbTransaction, Fault> {
        let tables = Array::of2(&GAMES.into(), &PROGRESS.into());
        let begin = |open: &IdbDatabase| open.transaction_with_str_sequence_and_mode(&tables, mode);
        if let Some(Ok(transaction)) = self.open.borrow().as_ref().map(begin) {
            return Ok(transaction);
        }
        let request = window().indexed_db()?.ok_or(Fault::NotSaved)?.open_with_u32(&self.name, FORMAT)?;
        let upgraded = request.clone();
        let upgrade = Closure::once_into_js(move || _ = create_tables(&upgraded));
        request.set_onupgradeneeded(Some(upgrade.unchecked_ref()));
        if in_time(answered(&request)).await.ok_or(Fault::NotSaved)?.is_err() {
            let is_newer = text(&request.error()?.into(), "name") == "VersionError";
            return Err(if is_newer { Fault::Newer } else { Fault::NotSaved });
        }
        let database: IdbDatabase = request.result()?.unchecked_into();
        // A later release, in another tab, must be able to upgrade it.
        let closed = database.clone();
        database.set_onversionchange(Some(Closure::once_into_js(move || closed.close()).unchecked_ref()));
        Ok(begin(self.open.borrow_mut().insert(database))?)
    }
}

fn create_tables(opening: &IdbRequest) -> Result<(), JsValue> {
    let database: IdbDatabase = opening.result()?.unchecked_into();
    database.create_object_store(PROGRESS)?;
    let games = database.create_object_store(GAMES)?;
    for name in ORDERS.map(|(_, name)| name).into_iter().chain([SEED]) {
        games.create_index_with_str(name, name)?;
    }
    Ok(())
}

fn store(transaction: &IdbTransaction, table: Table) -> Result<IdbObjectStore, JsValue> {
    transaction.object_store(if table == Table::Games { GAMES } else { PROGRESS })
}

/// Keys are texts, so they are in the order of a dictionary.
fn between(first: &str, last: &str) -> Result<JsValue, JsValue> {
    IdbKeyRange::bound(&first.into(), &last.into()).map(JsValue::from)
}

fn answered(request: &IdbRequest) -> JsFuture {
    JsFuture::from(Promise::new(&mut |resolve, reject| {
        request.set_onsuccess(Some(&resolve));
        request.set_onerror(Some(&reject));
    }))
}

async fn in_time(answer: JsFuture) -> Option<Result<JsValue, JsValue>> {
    let Either::Left((answer, _)) = select(answer, TimeoutFuture::new(OPEN_MS)).await else { return None };
    Some(answer)
}

async fn found(request: IdbRequest) -> Result<Vec<String>, Fault> {
    answered(&request).await?;
    Ok(Array::from(&request.result()?).iter().map(|object| text(&object, LINE)).collect())
}

/// A write is safe only once its transaction has completed. One that fails, as on a full disk, aborts it.
async fn done(transaction: IdbTransaction) -> Result<(), Fault> {
    let ended = Promise::new(&mut |resolve, reject| {
        transaction.set_oncomplete(Some(&resolve));
        transaction.set_onabort(Some(&reject));
    });
    JsFuture::from(ended).await?;
    Ok(())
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

fn text(object: &JsValue, name: &str) -> String {
    Reflect::get(object, &name.into()).ok().and_then(|text| text.as_string()).unwrap_or_default()
}
