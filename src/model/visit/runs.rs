//! The runs of one visit: the current one, the kept ones, and the best score.

use std::mem;

use engine::{Action, Direction, Game, Outcome, Seed, Start, Status};
use saved::{Address, Help, Run};

use super::entry::{Entry, RunId};

/// How many runs a visit keeps beside the current one.
pub const KEPT_RUNS: usize = 12;
/// This many of the latest runs are kept, however short they are.
const SAFE_RUNS: usize = 3;
/// Bring back prefers a run that shows this many moves to a later, shorter one. It goes away this many
/// moves into the new run.
pub const LONG_RUN: u32 = 20;

#[derive(Clone, Debug, PartialEq)]
pub struct Visit {
    pub(super) current: Entry,
    /// The oldest comes first.
    pub(super) kept: Vec<Entry>,
    pub(super) best: u32,
    /// Bring back is shown until the current run has this many moves. It is 0 when the button is away.
    pub(super) offer_ends_at: u32,
    /// Whether the page has suggested Remember on this device.
    pub suggested_remember: bool,
    pub(super) last_id: RunId,
    /// The old and the new id of each run that this tab split from another tab's. Its history entries may
    /// still hold the old one.
    pub(super) renamed: Vec<[RunId; 2]>,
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
    pub(super) fn entries(&self) -> impl Iterator<Item = &Entry> {
        self.kept.iter().chain([&self.current])
    }

    /// Makes `entry` the current run. If the visit already holds that run, as on return from the
    /// replay page, it uses its own copy.
    pub(super) fn take_up(&mut self, entry: Entry) {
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

    pub(super) fn drop_extra_runs(&mut self) {
        while self.kept.len() > KEPT_RUNS {
            let older = 0..self.kept.len() - SAFE_RUNS;
            let shortest = older.min_by_key(|&place| self.kept[place].moves()).unwrap_or_default();
            self.kept.remove(shortest);
        }
    }
}
