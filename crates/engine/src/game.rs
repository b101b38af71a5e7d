use std::collections::VecDeque;

use crate::{Action, Board, Direction, Generator, Outcome, Start, Tally, Turn, UNDO_LIMIT};

/// Whether a run is being played, is paused or is over.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Status {
    #[default]
    Playing,
    /// The first 2048 is on the board, and the game waits for [`Action::Continue`].
    Paused,
    Over,
}

/// Everything that Undo restores.
#[derive(Clone, Debug, PartialEq, Eq)]
struct State {
    board: Board,
    tally: Tally,
    continued: bool,
    generator: Generator,
}

/// One run, with its undo history.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Game {
    start: Start,
    now: State,
    /// The states before the latest actions, oldest first.
    past: VecDeque<State>,
    played: Vec<Direction>,
}

impl Game {
    pub fn new(start: Start) -> Self {
        let (board, generator) = start.deal();
        let now = State { board, tally: start.carried, continued: board.holds_goal(), generator };
        Self { start, now, past: VecDeque::new(), played: Vec::new() }
    }

    /// Applies an action and returns what it did. This is the reducer.
    pub fn apply(&mut self, action: Action) -> Outcome {
        match action {
            Action::Move(direction) => self.make_move(direction),
            Action::Continue => self.lift_pause(),
            Action::Undo => self.undo(),
            Action::Restart => {
                *self = Self::new(Start { carried: Tally::default(), ..self.start });
                Outcome::Restarted
            }
            Action::NewGame(seed) => {
                *self = Self::new(Start::seeded(seed));
                Outcome::Began
            }
        }
    }

    pub const fn start(&self) -> Start {
        self.start
    }

    pub const fn board(&self) -> Board {
        self.now.board
    }

    pub const fn tally(&self) -> Tally {
        self.now.tally
    }

    pub fn status(&self) -> Status {
        if self.is_paused() {
            Status::Paused
        } else if self.now.board.is_stuck() {
            Status::Over
        } else {
            Status::Playing
        }
    }

    /// Whether the player has continued past the pause at 2048, or the run opened with 2048 or more.
    pub const fn continued(&self) -> bool {
        self.now.continued
    }

    /// Returns every move since the start, including those that are too old to undo.
    pub fn played(&self) -> &[Direction] {
        &self.played
    }

    /// Returns how many actions Undo can still take back.
    pub fn undo_depth(&self) -> usize {
        self.past.len()
    }

    /// Returns the action that Undo would take back.
    pub fn last_action(&self) -> Option<Action> {
        // Of the two actions that can be undone, only Continue changes `continued`.
        if self.past.back()?.continued == self.now.continued {
            self.played.last().copied().map(Action::Move)
        } else {
            Some(Action::Continue)
        }
    }

    /// Returns the same run with its undo history cut to at most `depth` actions. Loading a saved run
    /// needs this, because replaying its moves refills a history that the player had partly used up.
    #[must_use]
    pub fn with_undo_depth(mut self, depth: usize) -> Self {
        while self.past.len() > depth {
            self.past.pop_front();
        }
        self
    }

    fn is_paused(&self) -> bool {
        !self.now.continued && self.now.board.holds_goal()
    }

    fn remember(&mut self, state: State) {
        if self.past.len() == UNDO_LIMIT {
            self.past.pop_front();
        }
        self.past.push_back(state);
    }

    fn make_move(&mut self, direction: Direction) -> Outcome {
        if self.is_paused() {
            return Outcome::Refused;
        }
        let Some(slide) = self.now.board.slide(direction) else {
            return if self.now.board.is_stuck() { Outcome::Refused } else { Outcome::Blocked(direction) };
        };
        self.remember(self.now.clone());
        self.played.push(direction);
        self.now.board = slide.board;
        self.now.tally = self.now.tally.after(slide.points);
        let spawn = self.now.generator.spawn(&mut self.now.board).expect("a slide leaves a free cell");
        Outcome::Moved(Turn { slide, spawn })
    }

    fn lift_pause(&mut self) -> Outcome {
        if !self.is_paused() {
            return Outcome::Refused;
        }
        self.remember(self.now.clone());
        self.now.continued = true;
        Outcome::Continued
    }

    fn undo(&mut self) -> Outcome {
        if matches!(self.last_action(), Some(Action::Move(_))) {
            self.played.pop();
        }
        let Some(before) = self.past.pop_back() else { return Outcome::NothingToUndo };
        self.now = before;
        Outcome::Undone
    }
}
