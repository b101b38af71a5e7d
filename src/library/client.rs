//! A page's view of the library. It changes at once, and asks storage to follow.

use course::{Endgame, Orientation};

use super::games::Games;
use super::messages::{Contents, Deletion, Fault, LibraryMsg, Place, Request};
use super::preferences::{Choice, Preferences};
use super::progress::{Achievement, Progress};
use super::record::{GameId, PastReview, Record};

/// The stored name of the question for the corner.
const CORNER: &str = "corner";
/// This many of the latest games show which corner is the player's.
const RECENT_GAMES: usize = 5;

#[derive(Clone, Debug, Default)]
pub struct Library {
    pub preferences: Preferences,
    pub games: Games,
    pub progress: Progress,
    /// It is `None` until the game's page has been open in this tab.
    pub place: Option<Place>,
    /// The player's own date, or 0 in the built page.
    pub today: u32,

    pub fault: Option<Fault>,
    /// A fault is shown once, so that the player can dismiss it and play on.
    told: Vec<Fault>,
    /// The deletion that the player is being asked about.
    pub question: Option<Deletion>,
    pub news: Option<News>,
    backup: Option<String>,
    /// What the player asked to have done with a backup that was not yet made.
    hand_over: Option<fn(String) -> Request>,
    last_id: u64,
}

/// What a screen reader says of a change to the library.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum News {
    Remembering,
    Asking(Deletion),
    Deleted(Deletion),
    /// Each holds whether the browser did it.
    BackupSaved(bool),
    BackupCopied(bool),
    Restored(usize),
}

impl Library {
    /// The page numbers its games and its sittings from `entropy`.
    pub fn new(entropy: u64) -> Self {
        Self { last_id: entropy, ..Self::default() }
    }

    pub const fn fresh_id(&mut self) -> GameId {
        self.last_id = self.last_id.wrapping_add(1);
        GameId(self.last_id)
    }

    /// Returns the game that this tab is playing.
    pub fn current(&self) -> Option<&Record> {
        self.games.get(self.place?.current)
    }

    /// Returns the game that a new tab goes on with, if games are remembered. A new day does not open on
    /// an earlier day's game over.
    pub fn last_remembered(&self) -> Option<&Record> {
        let is_past = |game: &Record| game.is_over() && (1..self.today).contains(&game.played.date);
        self.games.last_played().filter(|game| self.preferences.remember && !is_past(game))
    }

    /// Returns the corner that the player has chosen for endgames, or else the one that their games end in.
    pub fn corner(&self) -> Orientation {
        let own =
            self.games.listed().rev().filter(|game| game.is_own() && game.is_long() && game.has_moves());
        let boards = Vec::from_iter(own.take(RECENT_GAMES).map(|game| game.board));
        let chosen = self.progress.answer(CORNER).map(Orientation::new);
        chosen.or_else(|| Endgame::corner_of(&boards)).unwrap_or(Endgame::USUAL_CORNER)
    }

    pub fn choose_corner(&mut self, corner: Orientation, effects: &mut Vec<impl From<Request>>) {
        self.achieve(self.progress.answering(CORNER, corner.number()), effects);
    }

    /// Handles a message, and returns anything that the player should be told.
    pub fn update(&mut self, msg: LibraryMsg, effects: &mut Vec<impl From<Request>>) -> Option<News> {
        let mut requests = Vec::new();
        let news = self.handle(msg, &mut requests);
        self.news = news.or(self.news);
        effects.extend(requests.into_iter().map(Into::into));
        news
    }

    fn handle(&mut self, msg: LibraryMsg, requests: &mut Vec<Request>) -> Option<News> {
        match msg {
            LibraryMsg::Read(contents) => {
                let Contents { games, progress, place, today } = *contents;
                (self.games, self.progress, self.place, self.today) = (games, progress, place, today);
            }
            LibraryMsg::PreferencesRead(preferences) => {
                // A write from this tab may have crossed with the other tab's deletion.
                if self.preferences.remember && !preferences.remember && preferences.asked {
                    requests.push(Request::DeleteAll(Deletion::Remembered));
                }
                self.preferences = preferences;
            }
            LibraryMsg::Saved(id, record) => {
                if id != record.id {
                    self.games.remove(id);
                }
                self.games.put(*record);
            }
            LibraryMsg::AllSaved => {
                self.told.retain(|&fault| fault != Fault::NotSaved);
                self.fault.take_if(|fault| *fault == Fault::NotSaved);
            }
            LibraryMsg::Failed(fault) if self.told.contains(&fault) => {}
            LibraryMsg::Failed(fault) => {
                self.told.push(fault);
                (self.fault, self.news) = (Some(fault), None);
            }
            LibraryMsg::DismissFault => self.fault = None,

            LibraryMsg::Prefer(choice) => self.prefer(choice, requests),
            LibraryMsg::ToggleRemember if self.preferences.remember => {
                return self.handle(LibraryMsg::Ask(Some(Deletion::Remembered)), requests);
            }
            LibraryMsg::ToggleRemember => {
                self.prefer(Choice::Remember(true), requests);
                return Some(News::Remembering);
            }
            LibraryMsg::Ask(question) => {
                (self.question, self.news) = (question, None);
                return question.map(News::Asking);
            }
            LibraryMsg::Delete(deletion) => {
                if deletion == Deletion::Remembered {
                    self.prefer(Choice::Remember(false), requests);
                } else {
                    (self.games, self.progress, self.place) = Default::default();
                }
                (self.question, self.backup) = (None, None);
                requests.push(Request::DeleteAll(deletion));
                return Some(News::Deleted(deletion));
            }

            LibraryMsg::BackupMade(text) => {
                requests.extend(self.hand_over.take().map(|hand_over| hand_over(text.clone())));
                self.backup = Some(text);
            }
            LibraryMsg::SaveBackup => self.hand_over_backup(Request::SaveBackup, requests),
            LibraryMsg::CopyBackup => self.hand_over_backup(Request::CopyBackup, requests),
            LibraryMsg::BackupSaved(is_done) => return Some(News::BackupSaved(is_done)),
            LibraryMsg::BackupCopied(is_done) => return Some(News::BackupCopied(is_done)),
            LibraryMsg::Restored(games) => {
                self.backup = None;
                return Some(News::Restored(games));
            }
        }
        None
    }

    /// Drops what the last menu asked or said, as another takes its place.
    pub fn show_menu(&mut self, backs_up: bool, effects: &mut Vec<impl From<Request>>) {
        (self.question, self.news) = (None, None);
        // Safari copies or saves only within a press, so the text must be ready before it.
        if backs_up {
            self.backup = None;
            effects.push(Request::MakeBackup.into());
        }
    }

    fn hand_over_backup(&mut self, hand_over: fn(String) -> Request, requests: &mut Vec<Request>) {
        self.hand_over = self.backup.is_none().then_some(hand_over);
        requests.push(self.backup.clone().map_or(Request::MakeBackup, hand_over));
    }

    pub fn prefer(&mut self, choice: Choice, effects: &mut Vec<impl From<Request>>) {
        self.preferences = self.preferences.with(choice);
        effects.push(Request::Prefer(choice).into());
    }

    /// Stores a game that has just been played. It becomes the latest, even if the clock was put back.
    pub fn played(&mut self, mut record: Record, effects: &mut Vec<impl From<Request>>) {
        record.played.time = self.games.all().last().map_or(0, |latest| latest.played.time.saturating_add(1));
        record.decide(self.today);
        self.put(record.clone());
        effects.push(Request::Played(record).into());
    }

    pub fn keep(&mut self, record: Record, effects: &mut Vec<impl From<Request>>) {
        self.put(record.clone());
        effects.push(Request::Keep(record).into());
    }

    fn put(&mut self, record: Record) {
        self.games.put(record);
        self.backup = None;
    }

    /// Notes that the player has seen advice about a game.
    pub fn advise(&mut self, id: GameId, effects: &mut Vec<impl From<Request>>) {
        if let Some(record) = self.games.get(id).filter(|record| record.advice.is_none()) {
            self.keep(Record { advice: Some(record.made), ..record.clone() }, effects);
        }
    }

    pub fn set_review(&mut self, id: GameId, review: PastReview, effects: &mut Vec<impl From<Request>>) {
        if let Some(record) = self.games.get(id) {
            let revision = record.review.as_ref().map_or(0, |old| old.revision).saturating_add(1);
            self.keep(Record { review: Some(PastReview { revision, ..review }), ..record.clone() }, effects);
        }
    }

    pub fn dismiss_focus(&mut self, effects: &mut Vec<impl From<Request>>) {
        if let Some(Record { id, review: Some(review), .. }) = self.games.last_reviewed().cloned() {
            self.set_review(id, PastReview { focus: None, ..review }, effects);
        }
    }

    /// Returns the game, which `keep` can put back.
    pub fn delete(&mut self, id: GameId, effects: &mut Vec<impl From<Request>>) -> Option<Record> {
        self.backup = None;
        effects.push(Request::Delete(id).into());
        self.games.remove(id)
    }

    pub fn set_place(&mut self, place: Place, effects: &mut Vec<impl From<Request>>) {
        self.place = Some(place);
        effects.push(Request::SetPlace(place).into());
    }

    pub fn achieve(&mut self, achieved: Achievement, effects: &mut Vec<impl From<Request>>) {
        self.backup = None;
        self.progress.0.push(achieved.clone());
        effects.push(Request::Achieve(achieved).into());
    }
}
