use std::sync::Arc;

use coach::protocol::{Findings, QuestionId};
use engine::Turn;
use saved::Recording;

use super::messages::{Alert, Announcement, Place};
use crate::model::coach::CoachLine;
use crate::model::preferences::Preferences;
use crate::model::snapshot::Snapshot;

/// All that the replay page knows.
#[derive(Debug, Default)]
pub struct ReplayState {
    pub recording: Option<Arc<Recording>>,
    /// How many moves lie behind the board on show.
    pub(super) at: usize,
    /// The move that led here, if it was one step forward. Only that is animated.
    pub turn: Option<Turn>,
    pub playing: bool,
    /// The speed that the player has chosen, if any.
    pub(super) speed: Option<u32>,

    pub review: Review,
    pub(super) coach: CoachLine,
    pub(super) question: Option<QuestionId>,

    pub alert: Option<Alert>,
    /// Whether the link that the alert offers is on the clipboard.
    pub link_copied: bool,
    /// With a count, so that saying the same thing again is a change.
    pub announcement: (u32, Announcement),
    /// The fragment of the run that was left, so that coming here costs nothing.
    pub way_back: String,
    pub preferences: Preferences,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub enum Review {
    #[default]
    NotAsked,
    /// In percent, as is `Working`.
    Loading(u8),
    Working(u8),
    Failed,
    Done(Findings),
}

impl ReplayState {
    pub fn snapshot(&self) -> Snapshot {
        let frame = self.recording.as_ref().map(|recording| recording.at(self.at));
        frame
            .map(|frame| Snapshot { board: frame.board, tally: frame.tally, ..Snapshot::default() })
            .unwrap_or_default()
    }

    pub fn place(&self) -> Place {
        let Some(recording) = &self.recording else { return Place::default() };
        let (at, score) = (self.at, recording.at(self.at).tally.score);
        Place { at, moves: recording.moves(), turn: recording.turn(at), score }
    }

    /// The open game. Without one it tells the player to open one.
    pub(super) fn require(&mut self) -> Option<Arc<Recording>> {
        if self.recording.is_none() {
            self.alert = Some(Alert::NoGame);
        }
        self.recording.clone()
    }

    pub(super) fn announce(&mut self, announcement: Announcement) {
        self.announcement = (self.announcement.0.wrapping_add(1), announcement);
    }
}
