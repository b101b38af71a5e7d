//! A browser's storage in memory. Its database can be full, and its writes can be late or never come.

use std::cell::RefCell;
use std::collections::{BTreeMap, BTreeSet, VecDeque};
use std::pin::pin;
use std::rc::Rc;
use std::task::{Context, Poll, Waker};

use crate::library::platform::{Area, Lookup, Platform, Table};
use crate::library::record::Moment;
use crate::library::storage::Storage;
use crate::library::{Fault, GameId, Library, LibraryMsg, Query, Record, Request, date};

/// What the tabs of one browser share.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Device {
    pub texts: BTreeMap<String, String>,
    pub games: BTreeMap<GameId, String>,
    pub progress: BTreeSet<String>,
    pub is_full: bool,
    /// How many days have passed since 25 December 2026.
    pub days: i32,
    clock: u64,
}

pub type SharedDevice = Rc<RefCell<Device>>;

/// A clone is the same tab, as another of its pages finds it.
#[derive(Clone, Default)]
pub struct FakeTab {
    pub device: SharedDevice,
    pub texts: Rc<RefCell<BTreeMap<String, String>>>,
    /// The requests that have been begun, and have yet to reach the device.
    waiting: VecDeque<Request>,
    query: Option<Query>,
}

impl FakeTab {
    pub fn on(device: &SharedDevice) -> Self {
        Self { device: device.clone(), ..Self::default() }
    }

    /// Stands in for the browser's entropy.
    pub fn draw(&self) -> u64 {
        self.now().time * 1_000_003
    }

    /// Returns the library as a page has it when it opens. What an earlier page left waiting is lost.
    pub fn load(&mut self, query: Query) -> Library {
        self.waiting.clear();
        let mut library = Library::new(self.draw());
        self.begin(Request::Migrate);
        self.query = Some(query);
        let messages = self.refresh().into_iter().chain(std::iter::from_fn(|| self.finish_next()).flatten());
        messages.for_each(|msg| _ = library.update(msg, &mut Vec::<Request>::new()));
        library
    }

    /// These three do what `Connection` does, and return its messages.
    pub fn begin(&mut self, request: Request) -> Vec<LibraryMsg> {
        let sent = RefCell::new(Vec::new());
        Storage(self.clone()).begin(&request, &|msg| sent.borrow_mut().push(msg));
        if let Request::Read(query) = &request {
            self.query = Some(query.clone());
        }
        let changes_much = request.changes_much();
        self.waiting.push_back(request);
        [sent.take(), if changes_much { self.refresh() } else { Vec::new() }].concat()
    }

    pub fn refresh(&mut self) -> Vec<LibraryMsg> {
        self.waiting.extend(self.query.clone().map(Request::Read));
        vec![LibraryMsg::PreferencesRead(Storage(self.clone()).preferences())]
    }

    pub fn finish_next(&mut self) -> Option<Vec<LibraryMsg>> {
        let (request, sent) = (self.waiting.pop_front()?, RefCell::new(Vec::new()));
        let (storage, send) = (Storage(self.clone()), |msg| sent.borrow_mut().push(msg));
        let done = pin!(storage.finish(request, &send)).poll(&mut Context::from_waker(Waker::noop()));
        assert_eq!(done, Poll::Ready(()));
        Some(sent.take())
    }

    /// Carries out a request and all that waits, and returns the messages.
    pub fn run(&mut self, request: Request) -> Vec<LibraryMsg> {
        self.begin(request).into_iter().chain(std::iter::from_fn(|| self.finish_next()).flatten()).collect()
    }

    fn room(&self) -> Result<std::cell::RefMut<'_, Device>, Fault> {
        Some(self.device.borrow_mut()).filter(|device| !device.is_full).ok_or(Fault::NotSaved)
    }
}

impl Platform for FakeTab {
    fn get(&self, area: Area, name: &str) -> Option<String> {
        match area {
            Area::Tab => self.texts.borrow().get(name).cloned(),
            Area::Device => self.device.borrow().texts.get(name).cloned(),
        }
    }

    fn set(&self, area: Area, name: &str, text: Option<&str>) -> bool {
        let (mut own, mut device) = (self.texts.borrow_mut(), self.device.borrow_mut());
        let is_refused = area == Area::Device && device.is_full && text.is_some();
        let texts = if area == Area::Tab { &mut *own } else { &mut device.texts };
        match text {
            _ if is_refused => None,
            Some(text) => texts.insert(name.into(), text.into()),
            None => texts.remove(name),
        };
        !is_refused
    }

    fn tab_names(&self) -> Vec<String> {
        self.texts.borrow().keys().cloned().collect()
    }

    fn now(&self) -> Moment {
        let mut device = self.device.borrow_mut();
        device.clock += 1000;
        Moment { time: device.clock, date: date::shifted(20_261_225, device.days) }
    }

    async fn find(&self, lookups: &[Lookup]) -> Result<Vec<String>, Fault> {
        let Device { games, progress, .. } = &*self.device.borrow();
        let records = || games.values().filter_map(|line| Record::read(line).ok());
        let found = |lookup: &Lookup| match *lookup {
            Lookup::All(Table::Games) => games.values().cloned().collect(),
            Lookup::All(Table::Progress) => progress.iter().cloned().collect(),
            Lookup::Id(id) => Vec::from_iter(games.get(&id).cloned()),
            Lookup::Seed(seed) => records()
                .filter(|game| game.seed() == seed.to_string())
                .map(|game| game.to_string())
                .collect(),
            Lookup::Days(Table::Games) => {
                records().filter(|game| game.seed().starts_with("20")).map(|game| game.to_string()).collect()
            }
            Lookup::Days(Table::Progress) => {
                progress.iter().filter(|line| line.starts_with("daily.")).cloned().collect()
            }
            Lookup::First(count, order) => {
                let mut ranked = Vec::from_iter(records().filter(|game| order.rank(game).is_some()));
                ranked.sort_by_key(|game| order.rank(game));
                ranked.iter().rev().take(count as usize).map(Record::to_string).collect()
            }
        };
        Ok(lookups.iter().flat_map(found).collect())
    }

    async fn add_games(&self, games: &[Record]) -> Result<Vec<(Record, bool)>, Fault> {
        let table = &mut self.room()?.games;
        let add = |mut game: Record| loop {
            if let Some(joined) = game.meet(table.get(&game.id).map(String::as_str)) {
                let is_new = table.insert(joined.id, joined.to_string()).is_none();
                break (joined, is_new);
            }
        };
        Ok(games.iter().cloned().map(add).collect())
    }

    async fn add_progress(&self, lines: &[String]) -> Result<(), Fault> {
        self.room()?.progress.extend(lines.iter().cloned());
        Ok(())
    }

    async fn delete(&self, table: Table, id: Option<GameId>) -> Result<(), Fault> {
        let mut device = self.device.borrow_mut();
        match table {
            Table::Games => device.games.retain(|&own, _| id.is_some_and(|id| id != own)),
            Table::Progress => device.progress.clear(),
        }
        Ok(())
    }
}
