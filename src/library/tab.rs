//! The tab's own part of the library. Every change is written here at once, so that a reload or a crash
//! cannot come before it. While the player does not ask to be remembered, there is no other part.

use super::messages::{Offer, Place};
use super::platform::{Area, Platform};
use super::record::{GameId, Record, Unreadable, dotted, numbers};

const GAME: &str = "game ";
const PLACE: &str = "place";
/// The games that the device has yet to take. Without this list, that is all of them.
const UNSAVED: &str = "unsaved";
/// The achievements that the device has yet to take.
const PROGRESS: &str = "progress";
/// Storage that has a text under this many ids in a row is answering with nonsense.
const MOST_COPIES: usize = 100;
const FORMAT: u64 = 1;

pub struct Tab<'a, P>(pub &'a P);

impl<P: Platform> Tab<'_, P> {
    pub fn game(&self, id: GameId) -> Option<Result<Record, Unreadable>> {
        self.0.get(Area::Tab, &name(id)).map(|line| Record::read(&line))
    }

    pub fn ids(&self) -> Vec<GameId> {
        let id = |name: &String| name.strip_prefix(GAME)?.parse().ok().map(GameId);
        self.0.tab_names().iter().filter_map(id).collect()
    }

    /// Returns the game as it is now stored, and whether it is new.
    pub fn add(&self, game: Record) -> (Record, bool) {
        let mut renamed = game.clone();
        let met = (0..MOST_COPIES).find_map(|_| {
            let stored = self.0.get(Area::Tab, &name(renamed.id));
            Some((renamed.meet(stored.as_deref())?, stored.is_none()))
        });
        let (joined, is_new) = met.unwrap_or((game, false));
        self.put(&joined);
        (joined, is_new)
    }

    /// Writes over any other copy.
    pub fn put(&self, game: &Record) {
        self.0.set(Area::Tab, &name(game.id), Some(&game.to_string()));
        if let Some(mut unsaved) = self.numbers(UNSAVED).filter(|unsaved| !unsaved.contains(&game.id.0)) {
            unsaved.push(game.id.0);
            self.0.set(Area::Tab, UNSAVED, Some(&dotted(&unsaved)));
        }
    }

    pub fn delete(&self, id: GameId) {
        self.0.set(Area::Tab, &name(id), None);
    }

    pub fn unsaved(&self) -> Vec<GameId> {
        self.numbers(UNSAVED).map_or_else(|| self.ids(), |ids| ids.into_iter().map(GameId).collect())
    }

    pub fn set_unsaved(&self, ids: Option<&[GameId]>) {
        let list = ids.map(|ids| dotted(&Vec::from_iter(ids.iter().map(|id| id.0))));
        self.0.set(Area::Tab, UNSAVED, list.as_deref());
    }

    pub fn place(&self) -> Option<Place> {
        let (current, offer) = match self.numbers(PLACE)?[..] {
            [FORMAT, current] => (current, None),
            [FORMAT, current, id, ends_at] => {
                (current, Some(Offer { id: GameId(id), ends_at: ends_at.try_into().ok()? }))
            }
            _ => return None,
        };
        Some(Place { current: GameId(current), offer })
    }

    pub fn set_place(&self, Place { current, offer }: Place) {
        let mut numbers = vec![FORMAT, current.0];
        numbers.extend(offer.into_iter().flat_map(|offer| [offer.id.0, offer.ends_at.into()]));
        self.0.set(Area::Tab, PLACE, Some(&dotted(&numbers)));
    }

    pub fn progress(&self) -> Vec<String> {
        self.0.get(Area::Tab, PROGRESS).unwrap_or_default().lines().map(String::from).collect()
    }

    pub fn set_progress(&self, lines: &[String]) {
        self.0.set(Area::Tab, PROGRESS, Some(&*lines.join("\n")).filter(|text| !text.is_empty()));
    }

    fn numbers(&self, name: &str) -> Option<Vec<u64>> {
        numbers(&self.0.get(Area::Tab, name)?)
    }
}

fn name(id: GameId) -> String {
    format!("{GAME}{}", id.0)
}
