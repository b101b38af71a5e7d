use saved::Help;

use super::daily::Day;
use super::lines::Challenge;
use super::state::GameState;
use crate::model::snapshot::Snapshot;

/// All that a dialog or a shared text says of the current run.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct RunResult {
    pub snapshot: Snapshot,
    pub autoplay: bool,
    pub help: Help,
    /// Whether its score is the best of the visit.
    pub is_best: bool,
    /// Whether that visit outlives the tab.
    pub is_remembered: bool,
    pub challenge: Option<Challenge>,
    pub day: Option<Day>,
}

impl GameState {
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
}
