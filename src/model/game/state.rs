use coach::protocol::QuestionId;
use coach::review::Habit;
use engine::Turn;

use super::assist::Task;
use super::messages::{Effect, Pace, Panel};
use super::milestone::Milestone;
use super::notices::{Alert, Announcement, CoachNote, Receipt};
use super::saving::Saving;
use crate::model::announced::Announced;
use crate::model::blocked::Blocked;
use crate::model::coach::CoachLine;
use crate::model::preferences::{Choice, Preferences};
use crate::model::snapshot::Snapshot;
use crate::model::visit::Visit;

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
    pub(super) receipt: Option<Receipt>,
    pub(super) coach_note: Option<CoachNote>,
    pub(super) has_review: bool,
    pub(super) focus: Option<Habit>,

    /// Whether the focus is away from the board, so that keys do not play.
    pub keys_lost: bool,
    /// Whether any key has been pressed, which tells a tablet with a keyboard from one without.
    pub keyboard_used: bool,

    pub autoplay: bool,
    pub pace: Pace,
    pub coach: CoachLine,
    /// The question about this board that the coach has yet to answer.
    pub(super) question: Option<QuestionId>,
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

    /// Shows a receipt, and has a screen reader say it.
    pub(super) fn tell(&mut self, receipt: Receipt) {
        self.announce(Announcement::Receipt(receipt.clone()));
        self.receipt = Some(receipt);
    }
}
