//! The game that a page has open: its record, with the moves played again so that it can go on.

use engine::{Action, Direction, Game, Outcome, RedoStack, Seed, Start, UNDO_LIMIT};
use saved::{Address, Help, Run};

use super::record::{GameId, Record};

#[derive(Clone, Debug)]
pub struct Playing {
    record: Record,
    run: Run,
    redo: RedoStack,
    sitting: u64,
}

/// It only holds a place, until the page opens a game.
impl Default for Playing {
    fn default() -> Self {
        Self::begin(GameId::default(), Game::new(Start::seeded(Seed(0))).into(), Help::NONE, None)
    }
}

impl Playing {
    /// Begins a new record. `source` is the player's game that `run` branches from, if it has one.
    pub fn begin(id: GameId, run: Run, help: Help, source: Option<&Record>) -> Self {
        let tally = run.game.tally();
        let is_part_played = tally.moves > 0 || tally.score > 0;
        // Going back to an earlier move is an Undo by another way.
        let goes_back = is_part_played && source.is_some_and(|source| tally.moves < source.tally.moves);
        let record = Record {
            id,
            help: Help { undo: help.undo || goes_back, ..help },
            advice: source.and_then(|source| source.advice).map(|_| 0),
            is_borrowed: is_part_played && source.is_none_or(|source| source.is_borrowed),
            ..Record::default()
        };
        let mut playing = Self { record, run, redo: RedoStack::default(), sitting: id.0 };
        playing.describe();
        playing
    }

    #[must_use]
    pub const fn with_challenge(mut self, score: Option<u32>) -> Self {
        self.record.challenge = score;
        self
    }

    /// Takes up a stored game. `sitting` is a number that no page has used before.
    pub fn resume(record: &Record, sitting: u64) -> Option<Self> {
        let (mut run, mut redo): (Run, _) = (record.link.parse().ok()?, RedoStack::default());
        for _ in 0..record.undone.min(UNDO_LIMIT as u32) {
            redo.apply(&mut run.game, Action::Undo);
        }
        let mut playing = Self { record: record.clone(), run, redo, sitting };
        playing.describe();
        Some(playing)
    }

    pub const fn record(&self) -> &Record {
        &self.record
    }

    pub const fn id(&self) -> GameId {
        self.record.id
    }

    pub const fn run(&self) -> &Run {
        &self.run
    }

    /// Returns the fragment of its run link.
    pub fn fragment(&self) -> String {
        Address::with_help(&self.run, self.record.help_used())
    }

    /// Applies a move, Continue or Undo.
    pub fn act(&mut self, action: Action) -> Outcome {
        let outcome = self.redo.apply(&mut self.run.game, action);
        self.note(outcome);
        outcome
    }

    pub fn autoplay(&mut self, direction: Direction) -> Outcome {
        self.run.assisted = true;
        self.act(Action::Move(direction))
    }

    pub fn redo(&mut self) -> Option<Outcome> {
        let outcome = self.redo.redo(&mut self.run.game)?;
        // Stepping back and forth through someone's link does not make it one of the player's games.
        self.note(if self.record.is_kept() { outcome } else { Outcome::Continued });
        Some(outcome)
    }

    /// Returns whether a copy of this game has been played on from here.
    pub fn is_behind(&self, copy: &Record) -> bool {
        !self.record.version.includes(&copy.version) && copy.version.includes(&self.record.version)
    }

    /// Takes in what is known of this game beyond its moves, from a copy that is no later than this one.
    pub fn learn(&mut self, copy: &Record) {
        if let Some(joined) = self.record.joined(copy) {
            self.record = joined;
        }
    }

    pub const fn rename(&mut self, id: GameId) {
        self.record.id = id;
    }

    fn note(&mut self, outcome: Outcome) {
        let record = &mut self.record;
        match outcome {
            Outcome::Moved(turn) => {
                record.made = record.made.saturating_add(1);
                if !self.run.assisted && !record.is_borrowed {
                    record.highest = record.highest.max(self.run.game.tally().score);
                    record.largest = record.largest.max(turn.slide.merges().map(|(_, tile)| tile).max());
                }
            }
            Outcome::Undone => record.help.undo = true,
            Outcome::Continued => {}
            _ => return,
        }
        record.version.count_change(self.sitting);
        self.describe();
    }

    fn describe(&mut self) {
        // A link cannot hold undone actions, so they are redone first, and a count says how many to undo.
        let (mut whole, mut redo) = (self.run.clone(), self.redo.clone());
        let record = &mut self.record;
        record.undone = std::iter::from_fn(|| redo.redo(&mut whole.game)).count() as u32;
        (record.link, record.autoplay) = (whole.to_string(), whole.assisted);
        (record.board, record.tally) = (self.run.game.board(), self.run.game.tally());
    }
}
