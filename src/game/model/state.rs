use coach::protocol::QuestionId;
use coach::review::Habit;
use engine::{Status, Turn};
use saved::Run;

use super::command::{Pace, Panel, Task};
use super::messages::Effect;
use super::milestone::Milestone;
use super::notices::{Alert, Announcement, CoachNote, Confirmation};
use super::result::{Challenge, Day, RunResult};
use crate::library::preferences::{Choice, Preferences};
use crate::library::records::{self, PastResult};
use crate::library::visit::{Entry, RunId, Visit};
use crate::model::coach::CoachClient;
use crate::model::{Announced, Blocked, Snapshot};
use crate::store::Store;

pub type GameStore = Store<GameState>;

/// All that the game's page knows.
#[derive(Debug, Default)]
pub struct GameState {
    pub visit: Visit,
    /// The move that led to this board, if there is one to animate.
    pub turn: Option<Turn>,
    pub blocked: Option<Blocked>,
    /// The latest new largest tile, if only moves have followed it.
    pub milestone: Option<Milestone>,
    pub panel: Option<Panel>,
    /// Whether More shows the earlier runs in place of the preferences.
    pub listing_runs: bool,
    pub preferences: Preferences,
    /// Whether the device has a share sheet.
    pub can_share: bool,
    /// Whether the page runs as an installed app.
    pub(super) is_installed: bool,
    /// The date in UTC, as in 20261225.
    pub(super) today: u32,

    pub alert: Option<Alert>,
    pub announcement: Announced<Announcement>,
    // These three compete for the place below the board, and `lines.rs` chooses among them.
    pub(super) confirmation: Option<Confirmation>,
    pub(super) coach_note: Option<CoachNote>,
    pub(super) has_review: bool,
    pub(super) focus: Option<Habit>,

    /// Whether the focus is away from the board, so that keys do not play.
    pub keys_lost: bool,
    /// Whether any key has been pressed, which tells a tablet with a keyboard from one without.
    pub keyboard_used: bool,

    pub autoplay: bool,
    pub pace: Pace,
    pub coach: CoachClient,
    /// The question about this board that the coach has yet to answer.
    pub question: Option<QuestionId>,
    /// What Retry would ask for again.
    pub(super) task: Option<Task>,

    pub(super) saving: Saving,
    /// Whether More asks before it turns Remember on this device off.
    pub asks_to_forget: bool,
    /// For how many more moves the page suggests Remember on this device.
    pub(super) suggestion_moves_left: u8,
}

impl GameState {
    pub fn new(preferences: Preferences, can_share: bool, is_installed: bool) -> Self {
        // The keys count as lost until the board reports that it has the focus.
        Self { preferences, can_share, is_installed, keys_lost: true, ..Self::default() }
    }

    pub fn snapshot(&self) -> Snapshot {
        (&self.visit.run().game).into()
    }

    pub const fn is_sharing(&self) -> bool {
        matches!(self.panel, Some(Panel::Share | Panel::DialogShare))
    }

    pub fn is_playing(&self) -> bool {
        self.snapshot().status == Status::Playing
    }

    pub fn challenge(&self) -> Option<Challenge> {
        self.visit.score_to_beat().map(|score| Challenge { score, beaten: self.visit.own_score() > score })
    }

    pub fn day(&self) -> Option<Day> {
        Day::of(self.visit.run().game.start(), self.today)
    }

    /// Returns the current run's line for Your games, unless another player began the run.
    pub(super) fn past_result(&self) -> Option<PastResult> {
        let (Run { game, assisted }, help) = (self.visit.run(), self.visit.help());
        let largest = game.board().largest().filter(|_| !self.visit.is_borrowed())?;
        Some(PastResult {
            key: records::key(game),
            date: self.today,
            score: game.tally().score,
            largest,
            autoplay: *assisted,
            help,
        })
    }

    pub fn result(&self) -> RunResult {
        let visit = &self.visit;
        RunResult {
            snapshot: self.snapshot(),
            autoplay: visit.run().assisted,
            help: visit.help(),
            is_best: visit.best() > 0 && visit.own_score() == visit.best(),
            is_remembered: self.preferences.remember,
            challenge: self.challenge(),
            day: self.day(),
        }
    }

    pub const fn fails_to_remember(&self) -> bool {
        self.saving.is_failing
    }

    /// Returns the run's fragment, if only a link can take the run to another page and back.
    pub fn run_to_carry(&self) -> Option<String> {
        self.saving.lacks_tab_storage.then(|| self.visit.fragment())
    }

    pub(super) fn prefer(&mut self, choice: Choice, effects: &mut Vec<Effect>) {
        self.preferences = self.preferences.with(choice);
        effects.push(Effect::SaveChoice(choice));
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

#[derive(Debug, Default)]
pub struct Saving {
    /// Whether the player has played or switched runs since the last save.
    pub is_due: bool,
    /// The run that the last save put in the history entry.
    pub saved_run: Option<RunId>,
    pub lacks_tab_storage: bool,
    /// What this tab last read from the device or wrote to it.
    pub device_text: Option<String>,
    /// The run that the device would go on with.
    pub device_run: Option<Entry>,
    /// The run that a link last opened.
    pub linked_run: Option<RunId>,
    /// Whether the last write to the device failed.
    pub is_failing: bool,
}
