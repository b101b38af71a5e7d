//! A run, with what the visit knows of it.

use engine::{Action, RedoStack, UNDO_LIMIT};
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

    /// Returns the run's line, which a history entry holds too.
    pub fn stored(&self) -> String {
        // A link cannot hold undone moves, so they are redone first, and a count says how many to undo.
        let (mut run, mut redo) = (self.run.clone(), self.redo.clone());
        let undone = std::iter::from_fn(|| redo.redo(&mut run.game)).count() as u32;
        let [changed, moved_in, borrowed] = [self.changed, self.moved_in, self.borrowed].map(u32::from);
        let score_to_beat = self.score_to_beat.unwrap_or(0);
        let fields = [self.id.0, self.revision, changed, moved_in, borrowed, score_to_beat, undone];
        format!("{} {}", spaced(&fields), run.link(self.help))
    }

    pub fn read(line: &str) -> Option<Self> {
        let (fields, link) = line.rsplit_once(' ')?;
        let [id, revision, changed, moved_in, borrowed, score_to_beat, undone] = numbers(fields)?[..] else {
            return None;
        };
        let entry = read_link(RunId(id), link, score_to_beat, undone)?;
        Some(Self {
            revision,
            changed: changed == 1,
            moved_in: moved_in == 1,
            borrowed: borrowed == 1,
            ..entry
        })
    }
}

pub(super) fn read_version_2(line: &str, id: RunId) -> Option<Entry> {
    let (fields, link) = line.rsplit_once(' ')?;
    let [moved_in, score_to_beat, undone] = numbers(fields)?[..] else { return None };
    let entry = read_link(id, link, score_to_beat, undone)?;
    Some(Entry { moved_in: moved_in == 1, borrowed: moved_in != 1 && entry.is_part_played(), ..entry })
}

fn read_link(id: RunId, link: &str, score_to_beat: u32, undone: u32) -> Option<Entry> {
    let score_to_beat = (score_to_beat > 0).then_some(score_to_beat);
    let mut entry = Entry::opened(id, link.parse().ok()?, Help::of_link(link), score_to_beat);
    for _ in 0..undone.min(UNDO_LIMIT as u32) {
        entry.redo.apply(&mut entry.run.game, Action::Undo);
    }
    Some(entry)
}

pub(super) fn numbers(text: &str) -> Option<Vec<u32>> {
    text.split(' ').map(|field| field.parse().ok()).collect()
}

pub(super) fn spaced(numbers: &[u32]) -> String {
    numbers.iter().map(u32::to_string).collect::<Vec<_>>().join(" ")
}
