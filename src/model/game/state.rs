use coach::protocol::{QuestionId, WordedAdvice};
use engine::{Direction, Turn};

use super::messages::{Command, Pace, Panel};
use super::notices::{Alert, Announcement, Note};
use super::pointers::Pointers;
use super::visit::Visit;
use crate::model::coach::CoachLine;
use crate::model::preferences::Preferences;
use crate::model::snapshot::Snapshot;

/// All that the game's page knows.
#[derive(Debug, Default)]
pub struct GameState {
    pub visit: Visit,
    /// The move that led to this board, if there is one to animate.
    pub turn: Option<Turn>,
    pub blocked: Option<Blocked>,
    pub panel: Option<Panel>,
    /// Whether More shows the earlier runs in place of the preferences.
    pub listing_runs: bool,
    pub preferences: Preferences,
    /// Whether the device has a share sheet.
    pub can_share: bool,

    pub note: Option<Note>,
    pub alert: Option<Alert>,
    /// With a count, so that saying the same thing again is a change.
    pub announcement: (u32, Announcement),

    pub pointers: Pointers<Command>,
    pub keys_lost: bool,
    /// Whether any key has been pressed, which tells a tablet with a keyboard from one without.
    pub keyboard_used: bool,

    pub autoplay: bool,
    pub pace: Pace,
    pub(super) coach: CoachLine,
    /// The question about this board that the coach has yet to answer.
    pub(super) question: Option<QuestionId>,
    /// Whether the coach was last asked for Autoplay rather than a hint.
    pub(super) retry_autoplay: bool,

    /// The fragment that the run in hand came from.
    pub(super) source: String,
    pub(super) save_is_due: bool,
}

/// The latest push changed nothing.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Blocked {
    pub direction: Direction,
    /// How many pushes in a row have been blocked.
    pub times: u32,
}

impl GameState {
    pub fn new(preferences: Preferences, can_share: bool) -> Self {
        // The keys are lost until the board says that it has them.
        Self { preferences, can_share, keys_lost: true, ..Self::default() }
    }

    pub fn snapshot(&self) -> Snapshot {
        (&self.visit.run().game).into()
    }

    /// Whether what a command turns on, chooses or opens is so already.
    pub fn is_on(&self, command: Command) -> bool {
        match command {
            Command::ToggleAutoplay => self.autoplay,
            Command::ToggleCoach => self.preferences.coach,
            Command::SetPace(pace) => self.pace == pace,
            Command::Prefer(choice) => self.preferences.has(choice),
            Command::TogglePanel(panel) => self.panel == Some(panel),
            Command::ToggleEarlierRuns => self.listing_runs,
            _ => false,
        }
    }

    /// The hint on show.
    pub const fn hint(&self) -> Option<&WordedAdvice> {
        if let Some(Note::Hint(advice)) = &self.note { Some(advice) } else { None }
    }

    pub fn advised(&self) -> Option<Direction> {
        self.hint().map(|hint| hint.direction)
    }

    pub(super) fn announce(&mut self, announcement: Announcement) {
        self.announcement = (self.announcement.0.wrapping_add(1), announcement);
    }

    /// Shows a note, and says it.
    pub(super) fn tell(&mut self, note: Note) {
        self.announce(Announcement::Note(note.clone()));
        self.note = Some(note);
    }
}
