use std::sync::Arc;

use engine::{Direction, Seed, Turn};
use saved::{Recording, Run};

use super::analyses::Analyses;
use super::drill::{Drill, Records};
use super::editor::Editor;
use super::messages::{Alert, Announcement, Place};
use super::practice::Practice;
use super::review::Review;
use super::stored::Bookmarks;
use crate::model::coach::CoachLine;
use crate::model::game::{Blocked, Pointers};
use crate::model::preferences::Preferences;

/// All that the replay page knows.
#[derive(Debug, Default)]
pub struct ReplayState {
    pub recording: Option<Arc<Recording>>,
    /// The file or link that it was read from.
    pub(super) source: Vec<u8>,
    /// How many of its moves lie behind the board. The other modes return here.
    pub(super) at: usize,
    pub mode: Mode,
    /// The move that led to the board on show, if it has just been made. Only that is animated.
    pub turn: Option<Turn>,
    pub blocked: Option<Blocked>,
    pub playing: bool,
    /// The speed that the player has chosen, if any.
    pub(super) speed: Option<u32>,

    pub(super) coach: CoachLine,
    /// Nothing more is asked until Retry.
    pub coach_failed: bool,
    pub review: Option<Review>,
    pub(super) analyses: Analyses,
    /// The editor as it was left, so that Undo can bring back a board that was closed by a slip.
    pub(super) last_editor: Option<Editor>,
    /// The link of the drill's try that was last sent for review.
    pub(super) reviewed_try: String,
    pub records: Records,
    pub(super) bookmarks: Bookmarks,

    pub(super) pointers: Pointers<Direction>,
    /// Whether the latest contact made a swipe.
    pub(super) swiped: bool,
    pub alert: Option<Alert>,
    /// Whether the link on offer is on the clipboard.
    pub link_copied: bool,
    /// With a count, so that saying the same thing again is a change.
    pub announcement: (u32, Announcement),
    /// Whether the scene was announced before its comment was ready.
    pub(super) owes_comment: bool,
    /// The fragment of the run that was left, so that coming here costs nothing.
    pub way_back: String,
    pub preferences: Preferences,
    pub(super) last_seed: u64,
}

/// What the board is being used for.
#[derive(Clone, Debug, Default, PartialEq)]
pub enum Mode {
    #[default]
    Game,
    /// The game as it stood, with the player's own moves after it.
    WhatIf(Box<Run>),
    Practice(Practice),
    Editor(Editor),
    Drill(Box<Drill>),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ModeKind {
    Game,
    WhatIf,
    Practice,
    Editor,
    Drill,
}

impl Mode {
    pub const fn kind(&self) -> ModeKind {
        match self {
            Self::Game => ModeKind::Game,
            Self::WhatIf(_) => ModeKind::WhatIf,
            Self::Practice(_) => ModeKind::Practice,
            Self::Editor(_) => ModeKind::Editor,
            Self::Drill(_) => ModeKind::Drill,
        }
    }
}

impl ModeKind {
    /// Whether the player is going through the game, or a line that leaves it.
    pub const fn is_replay(self) -> bool {
        matches!(self, Self::Game | Self::WhatIf)
    }
}

impl ReplayState {
    pub fn place(&self) -> Place {
        let Some(recording) = &self.recording else { return Place::default() };
        Place {
            at: self.at,
            moves: recording.moves(),
            carried: recording.at(0).tally.moves as usize,
            turn: recording.turn(self.at),
            score: recording.at(self.at).tally.score,
        }
    }

    /// Whether the open game is a drill's try, which the player can go back from.
    pub fn is_reviewing_try(&self) -> bool {
        self.recording.is_some() && self.source == self.reviewed_try.as_bytes()
    }

    /// Whether a click at `time` only ends a swipe.
    pub fn is_end_of_swipe(&self, time: f64) -> bool {
        self.swiped && self.pointers.is_echo(time)
    }

    /// Whether a click at `time` only repeats a press that has been dealt with.
    pub fn is_echo(&self, time: f64) -> bool {
        self.pointers.is_echo(time)
    }

    /// The open game. Without one it tells the player to open one.
    pub(super) fn require(&mut self) -> Option<Arc<Recording>> {
        if self.recording.is_none() {
            self.alert = Some(Alert::NoGame);
        }
        self.recording.clone()
    }

    pub(super) fn announce(&mut self, announcement: Announcement) {
        self.owes_comment = announcement == Announcement::Scene && self.scene().is_waiting();
        self.announcement = (self.announcement.0.wrapping_add(1), announcement);
    }

    /// The page's first seed comes from the browser, and neighbouring seeds deal unrelated tiles.
    pub(super) const fn fresh_seed(&mut self) -> Seed {
        self.last_seed = self.last_seed.wrapping_add(1);
        Seed(self.last_seed)
    }
}
