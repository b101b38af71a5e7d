//! The runs of one visit: the one in hand, those kept, and the best score.

use std::mem;

use engine::{Action, Direction, Game, Outcome, RedoStack, Seed, Start};
use saved::{Address, Run};

/// How many runs a visit keeps beside the one in hand.
pub const KEPT_RUNS: usize = 12;
/// Bring back prefers a run that shows this many moves to a later, shorter one.
pub const LONG_RUN: u32 = 20;

/// A run, with what the visit knows of it.
#[derive(Clone, Debug, PartialEq)]
pub struct Entry {
    pub run: Run,
    pub redo: RedoStack,
    /// Whether the player has moved in it, rather than only opened it.
    pub moved_in: bool,
    pub score_to_beat: Option<u32>,
}

impl Entry {
    pub fn opened(run: Run, score_to_beat: Option<u32>) -> Self {
        Self { run, redo: RedoStack::default(), moved_in: false, score_to_beat }
    }

    fn is_same_run(&self, other: &Self) -> bool {
        let (one, other) = (&self.run.game, &other.run.game);
        one.start() == other.start() && one.played() == other.played() && one.continued() == other.continued()
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Visit {
    pub(super) in_hand: Entry,
    /// Oldest first.
    pub(super) kept: Vec<Entry>,
    pub(super) best: u32,
    /// Whether Bring back is on show.
    pub(super) offering: bool,
}

impl Default for Visit {
    fn default() -> Self {
        let in_hand = Entry::opened(Game::new(Start::seeded(Seed(0))).into(), None);
        Self { in_hand, kept: Vec::new(), best: 0, offering: false }
    }
}

impl Visit {
    pub const fn run(&self) -> &Run {
        &self.in_hand.run
    }

    /// The fragment that names the whole run in hand.
    pub fn fragment(&self) -> String {
        Address::Run(self.run().clone()).to_string()
    }

    pub const fn best(&self) -> u32 {
        self.best
    }

    /// The score of the run in hand, or 0 once Autoplay has moved in it.
    pub const fn own_score(&self) -> u32 {
        if self.run().assisted { 0 } else { self.run().game.tally().score }
    }

    pub const fn score_to_beat(&self) -> Option<u32> {
        self.in_hand.score_to_beat
    }

    /// Oldest first.
    pub fn kept(&self) -> impl Iterator<Item = &Game> {
        self.kept.iter().map(|entry| &entry.run.game)
    }

    /// The place in [`kept`](Self::kept) of the run that Bring back would restore.
    pub fn offer(&self) -> Option<usize> {
        let long = self.kept.iter().rposition(|entry| entry.run.game.tally().moves >= LONG_RUN);
        long.or(self.kept.len().checked_sub(1)).filter(|_| self.offering)
    }

    /// An action of the player's own.
    pub fn play(&mut self, action: Action) -> Outcome {
        if matches!(action, Action::Restart | Action::NewGame(_)) {
            let mut game = self.in_hand.run.game.clone();
            let outcome = game.apply(action);
            let score_to_beat = self.score_to_beat().filter(|_| action == Action::Restart);
            self.replace(Entry::opened(game.into(), score_to_beat));
            return outcome;
        }
        let Entry { run, redo, moved_in, .. } = &mut self.in_hand;
        let outcome = redo.apply(&mut run.game, action);
        if matches!(outcome, Outcome::Moved(_)) {
            *moved_in = true;
            self.best = self.best.max(self.own_score());
        }
        outcome
    }

    pub fn autoplay(&mut self, direction: Direction) -> Outcome {
        self.in_hand.run.assisted = true;
        self.play(Action::Move(direction))
    }

    /// It sets no best: the move may be a friend's, from a link.
    pub fn redo(&mut self) -> Option<Outcome> {
        self.in_hand.redo.redo(&mut self.in_hand.run.game)
    }

    pub fn open(&mut self, run: Run, score_to_beat: Option<u32>) {
        self.take_up(Entry::opened(run, score_to_beat));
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

    /// Goes on with the run in hand, in the visit as other pages of this tab have left it.
    pub fn rejoin(&mut self, stored: Self) {
        let Self { in_hand, best, .. } = mem::replace(self, stored);
        self.best = self.best.max(best);
        self.take_up(in_hand.clone());
        self.in_hand = Entry { moved_in: self.in_hand.moved_in || in_hand.moved_in, ..in_hand };
    }

    /// A link to a run that the visit holds already gives that run, as on return from the replay page.
    pub(super) fn take_up(&mut self, entry: Entry) {
        let score_to_beat = entry.score_to_beat;
        if !self.in_hand.is_same_run(&entry) || !self.in_hand.moved_in {
            match self.kept.iter().position(|kept| kept.is_same_run(&entry)) {
                Some(place) => _ = self.restore(place),
                None => self.replace(entry),
            }
        }
        self.in_hand.score_to_beat = score_to_beat.or(self.in_hand.score_to_beat);
    }

    fn replace(&mut self, entry: Entry) {
        let replaced = mem::replace(&mut self.in_hand, entry);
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
