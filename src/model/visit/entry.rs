//! A run, with what the visit knows of it.

use engine::RedoStack;
use saved::{Help, Run};

/// Names a run for as long as it is played, so that a history entry or another tab can refer to it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct RunId(pub u32);

impl RunId {
    /// Counts on, and returns the new id. Each page starts from a random id, so that two pages differ.
    pub(super) const fn take(&mut self) -> Self {
        self.0 = self.0.wrapping_add(1);
        *self
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Entry {
    pub(super) id: RunId,
    pub(super) run: Run,
    pub(super) help: Help,
    pub(super) redo: RedoStack,
    pub(super) score_to_beat: Option<u32>,
    /// Whether the player has moved in it, rather than only opened it.
    pub(super) moved_in: bool,
    /// Whether it came part-played from a link or a file, so that its score is not the player's own.
    pub(super) borrowed: bool,
    /// Of two copies on the device, the later one has the higher revision.
    pub(super) revision: u32,
    /// Whether it has changed since that revision.
    pub(super) changed: bool,
}

impl Entry {
    pub(super) fn opened(id: RunId, run: Run, help: Help, score_to_beat: Option<u32>) -> Self {
        let redo = RedoStack::default();
        Self {
            id,
            run,
            help,
            redo,
            score_to_beat,
            moved_in: false,
            borrowed: false,
            revision: 0,
            changed: true,
        }
    }

    pub(super) const fn moves(&self) -> u32 {
        self.run.game.tally().moves
    }

    /// Returns the score, or 0 if Autoplay or another player has had a part in it.
    pub(super) const fn own_score(&self) -> u32 {
        if self.run.assisted || self.borrowed { 0 } else { self.run.game.tally().score }
    }

    pub(super) const fn is_part_played(&self) -> bool {
        self.moves() > 0 || self.run.game.tally().score > 0
    }

    pub(super) fn is_same_run(&self, other: &Self) -> bool {
        let (one, other) = (&self.run.game, &other.run.game);
        one.start() == other.start() && one.played() == other.played() && one.continued() == other.continued()
    }

    /// Returns whether `other` is this run as it stands, or as it stood at an earlier move.
    pub(super) fn has_passed_through(&self, other: &Self) -> bool {
        let (one, other) = (&self.run.game, &other.run.game);
        one.start() == other.start() && one.played().starts_with(other.played())
    }
}
