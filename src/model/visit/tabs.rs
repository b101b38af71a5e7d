//! Lets several tabs share the one visit that the device remembers.
//!
//! Before a tab writes, it merges in what the others have written. Each write raises the revision of
//! the runs that it changes, so the next tab can tell whether its own copy is out of date.

use super::entry::{Entry, RunId};
use super::runs::Visit;

impl Visit {
    /// Takes in the device's runs and its best score. The current run stays the current one.
    pub fn merge(&mut self, device: &Self) {
        self.best = self.best.max(device.best);
        self.notice_overwrite(device);
        let mut last_id = self.last_id;
        for theirs in device.entries() {
            let mine = self.entries_mut().find(|mine| mine.id == theirs.id);
            match mine {
                Some(mine) if theirs.revision <= mine.revision => continue,
                // Both tabs have played on from one run, so it becomes two.
                Some(mine) if mine.changed && !mine.is_same_run(theirs) => {
                    mine.id = last_id.take();
                    self.renamed.push([theirs.id, last_id]);
                }
                _ => self.kept.retain(|mine| mine.id != theirs.id),
            }
            self.take_in(theirs.clone());
        }
        self.last_id = last_id;
        self.drop_extra_runs();
    }

    /// Returns the id that a run of this tab has now.
    pub(super) fn id_now(&self, id: RunId) -> RunId {
        self.renamed.iter().fold(id, |id, &[old, new]| if id == old { new } else { id })
    }

    /// Returns the visit as the device should hold it. The old ids belong to this tab's history alone.
    pub fn for_device(&self) -> Self {
        let mut visit = Self { renamed: Vec::new(), ..self.clone() };
        visit.mark_remembered();
        visit
    }

    /// Two tabs may write at the same moment, each without seeing the other. The runs of this tab's
    /// last write then count as changed again.
    fn notice_overwrite(&mut self, device: &Self) {
        let revision = self.revision();
        if device.revision() > revision {
            return;
        }
        for mine in
            self.entries_mut().filter(|mine| mine.revision == revision && mine.moved_in && !mine.changed)
        {
            if !device.entries().any(|theirs| theirs.is_same_run(mine)) {
                (mine.revision, mine.changed) = (revision.saturating_sub(1), true);
            }
        }
    }

    fn revision(&self) -> u32 {
        self.entries().map(|entry| entry.revision).max().unwrap_or(0)
    }

    pub fn has_changes(&self) -> bool {
        self.entries().any(|entry| entry.changed)
    }

    /// Notes that the device now holds every run as it stands.
    pub fn mark_remembered(&mut self) {
        let revision = self.revision().saturating_add(1);
        for entry in self.entries_mut().filter(|entry| entry.changed) {
            (entry.revision, entry.changed) = (revision, false);
        }
    }

    /// Notes that the device holds nothing any more.
    pub fn mark_forgotten(&mut self) {
        self.entries_mut().for_each(|entry| (entry.revision, entry.changed) = (0, true));
    }

    fn take_in(&mut self, theirs: Entry) {
        if self.current.id == theirs.id {
            self.current = theirs;
        } else if theirs.moved_in && !self.entries().any(|mine| mine.moved_in && mine.is_same_run(&theirs)) {
            let later = self.kept.iter().position(|mine| mine.changed || mine.revision > theirs.revision);
            self.kept.insert(later.unwrap_or(self.kept.len()), theirs);
        }
    }

    fn entries_mut(&mut self) -> impl Iterator<Item = &mut Entry> {
        self.kept.iter_mut().chain([&mut self.current])
    }
}
