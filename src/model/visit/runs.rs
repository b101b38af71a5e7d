//! The runs of one visit: the current one, the kept ones, and the best score.

use std::mem;

use engine::{Action, Direction, Game, Outcome, RedoStack, Seed, Start, Status};
use saved::{Address, Help, Run};

/// How many runs a visit keeps beside the current one.
pub const KEPT_RUNS: usize = 12;
/// Bring back prefers a run that shows this many moves to a later, shorter one. It goes away when the
/// new run reaches this many.
pub const LONG_RUN: u32 = 20;

/// A run, with what the visit knows of it.
#[derive(Clone, Debug, PartialEq)]
pub struct Entry {
    pub run: Run,
    pub help: Help,
    pub redo: RedoStack,
    /// Whether the player has moved in it, rather than only opened it.
    pub moved_in: bool,
    pub score_to_beat: Option<u32>,
}

impl Entry {
    pub fn opened(run: Run, help: Help, score_to_beat: Option<u32>) -> Self {
        Self { run, help, redo: RedoStack::default(), moved_in: false, score_to_beat }
    }

    fn is_same_run(&self, other: &Self) -> bool {
        let (one, other) = (&self.run.game, &other.run.game);
        one.start() == other.start() && one.played() == other.played() && one.continued() == other.continued()
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Visit {
    pub(super) current: Entry,
    /// The oldest comes first.
    pub(super) kept: Vec<Entry>,
    pub(super) best: u32,
    /// Whether Bring back is shown.
    pub(super) offering: bool,
}

impl Default for Visit {
    fn default() -> Self {
        let current = Entry::opened(Game::new(Start::seeded(Seed(0))).into(), Help::NONE, None);
        Self { current, kept: Vec::new(), best: 0, offering: false }
    }
}

impl Visit {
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
        self.current.help.coach |= self.run().game.status() != Status::Over;
    }

    pub const fn best(&self) -> u32 {
        self.best
    }

    /// Returns the current run's score, or 0 once Autoplay has moved in it.
    pub const fn own_score(&self) -> u32 {
        if self.run().assisted { 0 } else { self.run().game.tally().score }
    }

    pub const fn score_to_beat(&self) -> Option<u32> {
        self.current.score_to_beat
    }

    /// Returns the kept runs, oldest first.
    pub fn kept(&self) -> impl Iterator<Item = &Game> {
        self.kept.iter().map(|entry| &entry.run.game)
    }

    /// Returns the place in [`kept`](Self::kept) of the run that Bring back would restore.
    pub fn offer(&self) -> Option<usize> {
        let long = self.kept.iter().rposition(|entry| entry.run.game.tally().moves >= LONG_RUN);
        long.or(self.kept.len().checked_sub(1)).filter(|_| self.offering)
    }

    /// Applies an action of the player's own.
    pub fn play(&mut self, action: Action) -> Outcome {
        if matches!(action, Action::Restart | Action::NewGame(_)) {
            let mut game = self.current.run.game.clone();
            let outcome = game.apply(action);
            let score_to_beat = self.score_to_beat().filter(|_| action == Action::Restart);
            self.replace(Entry::opened(game.into(), Help::NONE, score_to_beat));
            return outcome;
        }
        let Entry { run, help, redo, moved_in, .. } = &mut self.current;
        let outcome = redo.apply(&mut run.game, action);
        help.undo |= outcome == Outcome::Undone;
        if matches!(outcome, Outcome::Moved(_)) {
            *moved_in = true;
            self.best = self.best.max(self.own_score());
            self.offering &= self.run().game.played().len() != LONG_RUN as usize;
        }
        outcome
    }

    pub fn autoplay(&mut self, direction: Direction) -> Outcome {
        self.current.run.assisted = true;
        self.play(Action::Move(direction))
    }

    /// Redo sets no best score, because the move may be a friend's, from a link.
    pub fn redo(&mut self) -> Option<Outcome> {
        self.current.redo.redo(&mut self.current.run.game)
    }

    pub fn open(&mut self, run: Run, help: Help, score_to_beat: Option<u32>) {
        self.take_up(Entry::opened(run, help, score_to_beat));
    }

    /// Restores the run on offer, if there is one. The offer then ends, so a double click is harmless.
    pub fn bring_back(&mut self) -> bool {
        let restored = self.offer().is_some_and(|place| self.restore(place));
        self.offering = false;
        restored
    }

    pub fn restore(&mut self, place: usize) -> bool {
        let exists = place < self.kept.len();
        if exists {
            let entry = self.kept.remove(place);
            self.offering = false;
            self.replace(entry);
        }
        exists
    }

    /// Takes in what other pages of this tab have stored, and goes on with the current run.
    pub fn rejoin(&mut self, stored: Self) {
        let Self { current, best, .. } = mem::replace(self, stored);
        self.best = self.best.max(best);
        self.take_up(current.clone());
        self.current = Entry { moved_in: self.current.moved_in || current.moved_in, ..current };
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
        let replaced = mem::replace(&mut self.current, entry);
        if !replaced.moved_in {
            return;
        }
        self.kept.retain(|kept| !kept.is_same_run(&replaced));
        if self.kept.len() >= KEPT_RUNS {
            let scores = self.kept().map(|game| game.tally().score).enumerate();
            let (lowest, _) = scores.min_by_key(|&(_, score)| score).unwrap_or_default();
            self.kept.remove(lowest);
        }
        self.kept.push(replaced);
        self.offering = true;
    }
}
