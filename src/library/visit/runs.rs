//! The runs of one visit: the current one, the kept ones, and the best score. See `docs/formats.md`.
//!
//! Tabs share the visit that the device remembers. Before a tab writes, it merges in what the others have
//! written. Each write raises the revision of the runs that it changes, so the next tab can tell whether
//! its own copy is out of date.

use std::mem;

use engine::{Action, Direction, Game, Outcome, Seed, Start, Status};
use saved::{Address, Help, Run};

use super::entry::{Entry, RunId, numbers, read_version_2, spaced};

/// How many runs a visit keeps beside the current one.
pub const KEPT_RUNS: usize = 12;
/// This many of the latest runs are kept, however short they are.
const SAFE_RUNS: usize = 3;
/// Bring back prefers a run that shows this many moves to a later, shorter one. It goes away this many
/// moves into the new run.
pub const LONG_RUN: u32 = 20;

#[derive(Clone, Debug, PartialEq)]
pub struct Visit {
    current: Entry,
    /// The oldest comes first.
    kept: Vec<Entry>,
    best: u32,
    /// Bring back is shown until the current run has this many moves. It is 0 when the button is away.
    offer_ends_at: u32,
    /// Whether the page has suggested Remember on this device.
    pub suggested_remember: bool,
    last_id: RunId,
    /// The old and the new id of each run that this tab split from another tab's. Its history entries may
    /// still hold the old one.
    renamed: Vec<[RunId; 2]>,
}

impl Default for Visit {
    fn default() -> Self {
        Self::new(RunId::default())
    }
}

impl Visit {
    /// Its first run only holds a place, until the page opens one.
    pub fn new(id: RunId) -> Self {
        let current = Entry::opened(id, Game::new(Start::seeded(Seed(0))).into(), Help::NONE, None);
        Self {
            current,
            kept: Vec::new(),
            best: 0,
            offer_ends_at: 0,
            suggested_remember: false,
            last_id: id,
            renamed: Vec::new(),
        }
    }

    pub const fn current(&self) -> &Entry {
        &self.current
    }

    pub const fn id(&self) -> RunId {
        self.current.id
    }

    pub const fn is_moved_in(&self) -> bool {
        self.current.moved_in
    }

    pub const fn is_borrowed(&self) -> bool {
        self.current.borrowed
    }

    pub fn is_at(&self, entry: &Entry) -> bool {
        self.current.id == self.id_now(entry.id)
    }

    pub const fn run(&self) -> &Run {
        &self.current.run
    }

    /// Returns the fragment that names the whole current run.
    pub fn fragment(&self) -> String {
        Address::with_help(self.run(), self.help())
    }

    pub const fn help(&self) -> Help {
        self.current.help
    }

    /// Notes that the coach has helped with the current run. Nothing helps a run that is over.
    pub fn note_coach(&mut self) {
        if !self.current.help.coach && self.run().game.status() != Status::Over {
            (self.current.help.coach, self.current.changed) = (true, true);
        }
    }

    pub const fn best(&self) -> u32 {
        self.best
    }

    /// Returns the current run's score, or 0 if that is not all the player's own.
    pub const fn own_score(&self) -> u32 {
        self.current.own_score()
    }

    pub const fn score_to_beat(&self) -> Option<u32> {
        self.current.score_to_beat
    }

    /// Returns the kept runs, oldest first.
    pub fn kept(&self) -> impl Iterator<Item = &Game> {
        self.kept.iter().map(|entry| &entry.run.game)
    }

    /// Returns the runs that the player has moved in, and has then left or lost.
    pub fn ended(&self) -> impl Iterator<Item = &Game> {
        let lost =
            Some(&self.run().game).filter(|game| self.current.moved_in && game.status() == Status::Over);
        self.kept().chain(lost)
    }

    /// Returns the place in [`kept`](Self::kept) of the run that Bring back would restore.
    pub fn offer(&self) -> Option<usize> {
        let long = self.kept.iter().rposition(|entry| entry.moves() >= LONG_RUN);
        long.or(self.kept.len().checked_sub(1)).filter(|_| self.offer_ends_at > 0)
    }

    /// Applies an action of the player's own.
    pub fn play(&mut self, action: Action) -> Outcome {
        if matches!(action, Action::Restart | Action::NewGame(_)) {
            let mut game = self.current.run.game.clone();
            let outcome = game.apply(action);
            let score_to_beat = self.score_to_beat().filter(|_| action == Action::Restart);
            let entry = Entry::opened(self.last_id.take(), game.into(), Help::NONE, score_to_beat);
            self.replace(entry);
            return outcome;
        }
        let Entry { run, help, redo, moved_in, changed, .. } = &mut self.current;
        let outcome = redo.apply(&mut run.game, action);
        help.undo |= outcome == Outcome::Undone;
        *changed |= matches!(outcome, Outcome::Moved(_) | Outcome::Undone | Outcome::Continued);
        if matches!(outcome, Outcome::Moved(_)) {
            *moved_in = true;
            self.best = self.best.max(self.own_score());
            if self.current.moves() >= self.offer_ends_at {
                self.offer_ends_at = 0;
            }
        }
        outcome
    }

    pub fn autoplay(&mut self, direction: Direction) -> Outcome {
        self.current.run.assisted = true;
        self.play(Action::Move(direction))
    }

    pub fn redo(&mut self) -> Option<Outcome> {
        let outcome = self.current.redo.redo(&mut self.current.run.game)?;
        self.current.changed = true;
        Some(outcome)
    }

    /// Opens the run that a link or a file names.
    pub fn open(&mut self, run: Run, help: Help, score_to_beat: Option<u32>) {
        let entry = Entry::opened(self.last_id.take(), run, help, score_to_beat);
        let is_own = self.entries().any(|held| !held.borrowed && held.has_passed_through(&entry));
        self.take_up(Entry { borrowed: entry.is_part_played() && !is_own, ..entry });
    }

    /// Keeps a part-played run as if the player had moved in it. A tab without storage cannot tell
    /// the player's own run from a friend's when it comes back from the replay page.
    pub const fn keep_opened_run(&mut self) {
        self.current.moved_in |= self.current.is_part_played();
    }

    /// Goes back to a run as it now stands. `entry` itself is used only if the visit no longer holds it.
    pub fn return_to(&mut self, entry: Entry) {
        if self.is_at(&entry) {
            return;
        }
        let id = self.id_now(entry.id);
        match self.kept.iter().position(|kept| kept.id == id) {
            Some(place) => _ = self.restore(place),
            None => {
                self.best = self.best.max(entry.own_score());
                self.take_up(Entry { id, ..entry });
            }
        }
    }

    /// Goes on with the player's latest unfinished run from `start`, and returns whether there is one.
    pub fn resume(&mut self, start: Start) -> bool {
        let fits = |entry: &Entry| {
            entry.run.game.start() == start && entry.run.game.status() != Status::Over && !entry.borrowed
        };
        fits(&self.current) || self.kept.iter().rposition(fits).is_some_and(|place| self.restore(place))
    }

    /// Restores the run on offer, if there is one. The offer then ends, so a double click is harmless.
    pub fn bring_back(&mut self) -> bool {
        let restored = self.offer().is_some_and(|place| self.restore(place));
        self.offer_ends_at = 0;
        restored
    }

    pub fn restore(&mut self, place: usize) -> bool {
        let exists = place < self.kept.len();
        if exists {
            let entry = self.kept.remove(place);
            self.offer_ends_at = 0;
            self.replace(entry);
        }
        exists
    }

    /// Returns every run, with the current one last.
    fn entries(&self) -> impl Iterator<Item = &Entry> {
        self.kept.iter().chain([&self.current])
    }

    /// Makes `entry` the current run. If the visit already holds that run, as on return from the
    /// replay page, it uses its own copy.
    fn take_up(&mut self, entry: Entry) {
        let score_to_beat = entry.score_to_beat;
        if !self.current.is_same_run(&entry) || !self.current.moved_in {
            match self.kept.iter().position(|kept| kept.is_same_run(&entry)) {
                Some(place) => _ = self.restore(place),
                None => self.replace(entry),
            }
        }
        self.current.score_to_beat = score_to_beat.or(self.current.score_to_beat);
    }

    fn replace(&mut self, entry: Entry) {
        // If this is the other tab's half of a split run, the history entry is about to name it by its id.
        self.renamed.retain(|[old, _]| *old != entry.id);
        let replaced = mem::replace(&mut self.current, entry);
        if replaced.moved_in || self.offer_ends_at > 0 {
            self.offer_ends_at = self.current.moves().saturating_add(LONG_RUN);
        }
        if replaced.moved_in {
            self.kept.retain(|kept| !kept.is_same_run(&replaced));
            self.kept.push(replaced);
            self.drop_extra_runs();
        }
    }

    fn drop_extra_runs(&mut self) {
        while self.kept.len() > KEPT_RUNS {
            let older = 0..self.kept.len() - SAFE_RUNS;
            let shortest = older.min_by_key(|&place| self.kept[place].moves()).unwrap_or_default();
            self.kept.remove(shortest);
        }
    }
}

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
    fn id_now(&self, id: RunId) -> RunId {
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

const VERSION: u32 = 3;

/// The texts in storage. Any may be missing or corrupt.
#[derive(Clone, Debug, Default)]
pub struct StoredVisit {
    pub visit: Option<String>,
    /// Version 1 stored two run links: the run that Bring back offered, and the current run.
    pub version_1: [Option<String>; 2],
}

impl StoredVisit {
    /// Returns all that can be read, or `None` if no run can. New runs are numbered on from `last_id`.
    pub fn into_visit(self, last_id: RunId) -> Option<Visit> {
        let mut visit = self.visit.and_then(|text| Visit::read(&text, last_id));
        for run in self.version_1.iter().flatten().filter_map(|link| link.parse::<Run>().ok()) {
            let visit = visit.get_or_insert_with(|| Visit::new(last_id));
            let entry = Entry::opened(visit.last_id.take(), run, Help::default(), None);
            // Version 1 did not say who had moved, and offered any run that showed moves.
            visit.take_up(Entry { moved_in: entry.moves() > 0, ..entry });
        }
        visit
    }
}

impl Visit {
    pub fn stored(&self) -> String {
        let mut header = vec![VERSION, self.best, self.offer_ends_at, self.suggested_remember.into()];
        header.extend(self.renamed.as_flattened().iter().map(|id| id.0));
        self.entries().fold(spaced(&header), |text, entry| text + "\n" + &entry.stored())
    }

    /// Skips any line that cannot be read, and returns `None` if that leaves no run.
    pub fn read(text: &str, mut last_id: RunId) -> Option<Self> {
        let mut lines = text.lines();
        let header = numbers(lines.next()?)?;
        let (best, offer_ends_at, suggested, mut kept): (_, _, _, Vec<Entry>) = match header[..] {
            [VERSION, best, offer_ends_at, suggested, ..] => {
                (best, offer_ends_at, suggested, lines.filter_map(Entry::read).collect())
            }
            [2, best, offering] => {
                let entries = lines.filter_map(|line| read_version_2(line, last_id.take()));
                (best, if offering == 1 { LONG_RUN } else { 0 }, 0, entries.collect())
            }
            _ => return None,
        };
        Some(Self {
            current: kept.pop()?,
            kept,
            best,
            offer_ends_at,
            suggested_remember: suggested == 1,
            last_id,
            renamed: header.chunks_exact(2).skip(2).map(|ids| [RunId(ids[0]), RunId(ids[1])]).collect(),
        })
    }

    /// Takes over what other pages of this tab have stored, and returns to the current run.
    pub fn rejoin(&mut self, stored: StoredVisit) {
        if let Some(stored) = stored.into_visit(self.last_id) {
            let Self { current, best, .. } = std::mem::replace(self, stored);
            self.best = self.best.max(best);
            self.return_to(current);
        }
    }

    /// Returns whether this visit, which was read from `text`, has a run for each of its lines.
    pub fn is_all_of(&self, text: &str) -> bool {
        self.entries().count() + 1 == text.lines().count()
    }
}
