//! All that one visit holds: the run in hand, the run on offer, and the best score. No browser.

use std::mem;

use engine::{Action, Direction, Game, Outcome, Turn};
use saved::Run;

use crate::scene::{Beat, Scene};

/// A run of fewer moves than this never displaces a longer one from the offer.
pub const SHORT_RUN: usize = 20;

/// Every way that a visit changes.
#[derive(Debug)]
pub enum Event {
    Play(Action),
    Autoplay(Direction),
    /// An address names another run.
    Open(Run),
    BringBack,
    /// The tab's session says what an earlier page had in hand and on offer.
    Recover(Option<Run>, Option<Run>),
}

/// What an [`Event`] did.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum News {
    Played(Outcome),
    Opened,
    BroughtBack,
    Nothing,
}

#[derive(Debug)]
pub struct Visit {
    run: Run,
    offer: Option<Run>,
    scene: Scene,
    /// Counts events, so that a swipe can tell that something overtook it.
    events: u32,
}

/// Whether a run holds anything to lose.
fn has_moves(run: &Run) -> bool {
    run.game.tally().moves > 0
}

/// Whether `game` is short and `offer` longer. Moves that they share count for neither, so an old
/// link to a run, or a branch just taken from it, never displaces the run itself.
fn is_outranked(game: &Game, offer: &Game) -> bool {
    let alike = game.played().iter().zip(offer.played()).take_while(|(one, other)| one == other);
    let shared = if game.start() == offer.start() { alike.count() } else { 0 };
    game.played().len() - shared < SHORT_RUN.min(offer.played().len() - shared)
}

impl Visit {
    pub fn new(run: Run) -> Self {
        let mut visit = Self { run, offer: None, scene: Scene::default(), events: 0 };
        visit.draw(None);
        visit
    }

    pub const fn run(&self) -> &Run {
        &self.run
    }

    /// The run that Bring back would restore.
    pub const fn offer(&self) -> Option<&Run> {
        self.offer.as_ref()
    }

    pub const fn scene(&self) -> Scene {
        self.scene
    }

    pub const fn events(&self) -> u32 {
        self.events
    }

    pub fn apply(&mut self, event: Event) -> News {
        self.events = self.events.wrapping_add(1);
        match event {
            Event::Play(action) => News::Played(self.play(action)),
            Event::Autoplay(direction) => {
                self.run.assisted = true;
                News::Played(self.play(Action::Move(direction)))
            }
            Event::Open(run) => {
                let replaced = mem::replace(&mut self.run, run);
                self.set_aside(replaced);
                self.draw(None);
                News::Opened
            }
            Event::BringBack => {
                let Some(run) = self.offer.take() else { return News::Nothing };
                let replaced = mem::replace(&mut self.run, run);
                self.set_aside(replaced);
                self.draw(None);
                News::BroughtBack
            }
            Event::Recover(in_hand, on_offer) => {
                for run in [on_offer, in_hand].into_iter().flatten() {
                    self.set_aside(run);
                }
                News::Nothing
            }
        }
    }

    fn play(&mut self, action: Action) -> Outcome {
        let replaced = matches!(action, Action::Restart | Action::NewGame(_)).then(|| self.run.clone());
        let outcome = self.run.game.apply(action);
        if let Some(replaced) = replaced {
            self.run.assisted = false;
            self.set_aside(replaced);
        }
        match outcome {
            Outcome::Moved(turn) => self.draw(Some(turn)),
            Outcome::Blocked(direction) => {
                let beat = self.scene.blocked.map_or_else(Beat::default, |(_, beat)| beat.next());
                self.scene.blocked = Some((direction, beat));
            }
            Outcome::Refused | Outcome::NothingToUndo => {}
            Outcome::Continued | Outcome::Undone | Outcome::Restarted | Outcome::Began => self.draw(None),
        }
        outcome
    }

    /// Offers a run that has left the player's hand, unless that would cost more than it saves.
    fn set_aside(&mut self, run: Run) {
        let outranked = self.offer.as_ref().is_some_and(|offer| is_outranked(&run.game, &offer.game));
        let still_in_hand =
            run.game.start() == self.run.game.start() && run.game.played() == self.run.game.played();
        if has_moves(&run) && !outranked && !still_in_hand {
            self.offer = Some(run);
        }
    }

    fn draw(&mut self, turn: Option<Turn>) {
        let game = &self.run.game;
        let counted = if self.run.assisted { 0 } else { game.tally().score };
        self.scene = Scene {
            board: game.board(),
            tally: game.tally(),
            best: self.scene.best.max(counted),
            status: game.status(),
            turn,
            ..Scene::default()
        };
    }
}

#[cfg(test)]
mod tests;
