use saved::{Help, Run};

use super::daily::Day;
use super::lines::Challenge;
use super::state::GameState;
use crate::model::records::{self, PastResult};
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
}
