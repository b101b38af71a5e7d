//! The records that a page has read, and what follows from them.

use std::collections::BinaryHeap;

use coach::review::Habit;
use saved::Run;

use super::record::{GameId, Record};

/// The game that was played last comes last.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Games(Vec<Record>);

impl Games {
    /// Of two copies of a game that have gone different ways, the one that comes later in `records` is kept.
    pub fn new(records: Vec<Record>) -> Self {
        let mut games: Vec<Record> = Vec::new();
        for record in sorted(records, |record| record.id.0) {
            let other = games.pop_if(|other| other.id == record.id);
            games.push(other.and_then(|other| record.joined(&other)).unwrap_or(record));
        }
        Self(sorted(games, |record| record.played.time))
    }

    pub fn put(&mut self, record: Record) {
        let record = self.remove(record.id).and_then(|other| record.joined(&other)).unwrap_or(record);
        let place = self.0.partition_point(|other| other.played.time <= record.played.time);
        self.0.insert(place, record);
    }

    pub fn remove(&mut self, id: GameId) -> Option<Record> {
        Some(self.0.remove(self.0.iter().rposition(|record| record.id == id)?))
    }

    pub fn get(&self, id: GameId) -> Option<&Record> {
        self.0.iter().rfind(|record| record.id == id)
    }

    /// Returns every record, even of a game that was only opened.
    pub fn all(&self) -> &[Record] {
        &self.0
    }

    /// Returns the games that the player has moved in.
    pub fn listed(&self) -> impl DoubleEndedIterator<Item = &Record> + Clone {
        self.0.iter().filter(|record| record.is_kept() && !record.is_unlisted)
    }

    pub fn last_played(&self) -> Option<&Record> {
        self.listed().rfind(|record| record.has_moves())
    }

    pub fn best(&self) -> u32 {
        self.0.iter().map(|record| record.highest).max().unwrap_or(0)
    }

    /// Returns the latest game whose review says something about the player.
    pub fn last_reviewed(&self) -> Option<&Record> {
        self.0.iter().rfind(|record| record.own_review().is_some())
    }

    pub fn focus(&self) -> Option<Habit> {
        self.last_reviewed()?.review.as_ref()?.focus
    }

    /// Returns the game of the player's that a part-played run comes from, if any does.
    pub fn source_of(&self, run: &Run) -> Option<&Record> {
        let stands_there = |record: &&Record| record.stands_at(run.game.board(), run.game.tally());
        let games = self.listed().rev().filter(|_| !run.game.played().is_empty());
        games.clone().filter(stands_there).chain(games).find(|record| record.has_passed_through(run))
    }
}

/// A stable sort. It uses a heap, because the code of `sort_by_key` would add more to the first visit.
fn sorted(mut records: Vec<Record>, key: fn(&Record) -> u64) -> Vec<Record> {
    let order = BinaryHeap::from_iter(records.iter().map(key).zip(0_usize..)).into_sorted_vec();
    order.into_iter().map(|(_, at)| std::mem::take(&mut records[at])).collect()
}
