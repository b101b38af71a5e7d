use coach::protocol::QuestionId;
use coach::review::Habit;
use engine::{Status, Turn};

use super::command::{Pace, Task};
use super::messages::Effect;
use super::milestone::Milestone;
use super::notices::{Alert, Announcement, CoachNote, Confirmation};
use super::result::{Challenge, Day, GameResult};
use crate::library::{Library, Playing, Record};
use crate::model::coach::CoachClient;
use crate::model::{Announced, Blocked, Menu, Snapshot};
use crate::store::Store;

/// The page asks about Remember on this device from this move on.
const WORTH_KEEPING: u32 = 30;

pub type GameStore = Store<GameState>;

/// All that the game's page knows.
#[derive(Debug, Default)]
pub struct GameState {
    pub library: Library,
    pub playing: Playing,
    /// The move that led to this board, if there is one to animate.
    pub turn: Option<Turn>,
    pub blocked: Option<Blocked>,
    /// The latest new largest tile, if only moves have followed it.
    pub milestone: Option<Milestone>,
    pub menu: Option<Menu>,
    /// Whether the device has a share sheet.
    pub can_share: bool,
    /// Whether the page runs as an installed app.
    pub(super) is_installed: bool,
    /// Today shows the day this many days ago.
    pub days_back: i32,

    /// The habit of the lesson that led here. It stands in place of the review's focus.
    pub(super) lesson_focus: Option<Habit>,

    pub alert: Option<Alert>,
    pub announcement: Announced<Announcement>,
    // These three compete for the place below the board, and `lines.rs` chooses among them.
    pub(super) confirmation: Option<Confirmation>,
    pub(super) coach_note: Option<CoachNote>,
    pub(super) has_review: bool,

    pub autoplay: bool,
    pub pace: Pace,
    pub coach: CoachClient,
    /// The question about this board that the coach has yet to answer.
    pub question: Option<QuestionId>,
    /// What Retry would ask for again.
    pub(super) task: Option<Task>,
}

impl GameState {
    pub fn new(library: Library, can_share: bool, is_installed: bool) -> Self {
        Self { library, can_share, is_installed, ..Self::default() }
    }

    pub fn snapshot(&self) -> Snapshot {
        (&self.playing.run().game).into()
    }

    pub fn is_playing(&self) -> bool {
        self.snapshot().status == Status::Playing
    }

    pub fn challenge(&self) -> Option<Challenge> {
        Challenge::of(self.playing.record())
    }

    pub fn day(&self) -> Option<Day> {
        Day::of(self.playing.record(), &self.library)
    }

    /// Returns the game that Bring back would restore.
    pub fn offered(&self) -> Option<&Record> {
        self.library.games.get(self.library.place?.offer?.id)
    }

    pub fn asks_to_remember(&self) -> bool {
        let Library { preferences, games, .. } = &self.library;
        let is_worth_keeping = |game: &Record| game.made >= WORTH_KEEPING || game.is_over();
        !preferences.remember && !preferences.asked && games.listed().any(is_worth_keeping)
    }

    pub fn result(&self) -> GameResult {
        GameResult::of(self.playing.record(), self.snapshot().status, &self.library)
    }

    /// Notes that the coach has spoken about this game.
    pub(super) fn note_advice(&mut self, effects: &mut Vec<Effect>) {
        self.library.advise(self.playing.id(), effects);
        self.library.games.get(self.playing.id()).into_iter().for_each(|advised| self.playing.learn(advised));
    }

    pub(super) fn announce(&mut self, announcement: Announcement) {
        self.announcement.set(announcement);
    }

    /// Shows a confirmation, and has a screen reader say it.
    pub(super) fn tell(&mut self, confirmation: Confirmation) {
        self.announce(Announcement::Confirmation(confirmation.clone()));
        self.confirmation = Some(confirmation);
    }
}
