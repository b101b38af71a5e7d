//! What storage needs of a browser. The tests have a fake one.

use engine::Seed;

use super::messages::Fault;
use super::record::{GameId, Moment, Record};

/// Where a small text is stored. Either can be read and written at once.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Area {
    Tab,
    Device,
}

/// The tables of the device's database.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Table {
    Games,
    Progress,
}

/// An order in which the database can find its first games without reading the rest.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Order {
    Latest,
    Best,
    Reviewed,
}

impl Order {
    /// Returns a game's rank, if it has one in this order. The highest comes first.
    pub fn rank(self, game: &Record) -> Option<u64> {
        match self {
            Self::Latest => Some(game.played.time),
            Self::Best => Some(game.highest.into()),
            Self::Reviewed => game.own_review().map(|_| game.played.time),
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Lookup {
    All(Table),
    Id(GameId),
    Seed(Seed),
    /// The games of each day, or the results of each day's puzzle. It may find a few others too.
    Days(Table),
    First(u32, Order),
}

/// Each method of the database is one transaction, which is done whole or not at all.
pub trait Platform {
    fn get(&self, area: Area, name: &str) -> Option<String>;

    /// Returns whether the browser took the text. `None` removes it.
    fn set(&self, area: Area, name: &str, text: Option<&str>) -> bool;

    /// Returns the name of each text in the tab.
    fn tab_names(&self) -> Vec<String>;

    fn now(&self) -> Moment;

    /// Returns the lines that these lookups find.
    async fn find(&self, lookups: &[Lookup]) -> Result<Vec<String>, Fault>;

    /// Has each game [meet](Record::meet) what is stored. Returns each as it is now stored, and whether it is new.
    async fn add_games(&self, games: &[Record]) -> Result<Vec<(Record, bool)>, Fault>;

    async fn add_progress(&self, lines: &[String]) -> Result<(), Fault>;

    /// Deletes one game, or without an id the whole table.
    async fn delete(&self, table: Table, id: Option<GameId>) -> Result<(), Fault>;
}
