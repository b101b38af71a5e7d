//! The replay page's store: one recording, and a place in it.

use std::sync::Arc;

use leptos::prelude::*;
use saved::{Address, Recording};

use crate::notices::Notices;
use crate::scene::{Scene, Scenery};
use crate::words::{counted, grouped};
use crate::{announce, browser};

/// Moves a second.
pub const SPEEDS: [u32; 5] = [1, 4, 10, 50, 250];
/// Beyond this pace a slide would not finish, so several moves are shown at once instead.
const FRAMES_A_SECOND: u32 = 25;

#[derive(Clone, Copy, Default)]
struct Head {
    at: usize,
    /// Whether it came here by one move forward, which is the only way that is animated.
    stepped: bool,
    playing: bool,
    /// Counts pauses, so that a timer can tell that its own playback has ended.
    round: u32,
}

#[derive(Clone, Copy)]
pub struct Player {
    pub recording: RwSignal<Option<Arc<Recording>>>,
    head: RwSignal<Head>,
    pub speed: RwSignal<u32>,
    pub scene: Scenery,
    pub notices: Notices,
}

/// The scene after `at` moves, at rest.
pub fn still(recording: &Recording, at: usize) -> Scene {
    let frame = recording.at(at);
    Scene { board: frame.board, tally: frame.tally, best: recording.last().tally.score, ..Scene::default() }
}

impl Player {
    pub fn new() -> Self {
        let recording = RwSignal::new(None::<Arc<Recording>>);
        let head = RwSignal::new(Head::default());
        let scene = Scenery::new(move || {
            let Head { at, stepped, .. } = head.get();
            let Some(recording) = recording.get() else { return Scene::default() };
            Scene { turn: recording.turn(at).filter(|_| stepped), ..still(&recording, at) }
        });
        Self { recording, head, speed: RwSignal::new(SPEEDS[1]), scene, notices: Notices::default() }
    }

    /// How many moves lie behind the board on show.
    pub fn at(self) -> usize {
        self.head.get().at
    }

    pub fn peek(self) -> usize {
        self.head.get_untracked().at
    }

    pub fn moves(self) -> usize {
        self.recording.get().map_or(0, |recording| recording.moves())
    }

    pub fn is_playing(self) -> bool {
        self.head.get().playing
    }

    /// The open recording. Without one it tells the player to open one.
    pub fn require(self) -> Option<Arc<Recording>> {
        let recording = self.recording.get_untracked();
        if recording.is_none() {
            self.notices.alert.set("No game is open yet. Choose a file or paste one below.".into());
        }
        recording
    }

    /// Shows the end of a game, or says why it was refused and keeps the one on show.
    pub fn open(self, read: Result<Recording, saved::Error>) -> bool {
        self.notices.clear();
        let recording = match read {
            Ok(recording) => recording,
            Err(error) => {
                self.notices.alert.set(format!("This cannot be opened. {error}"));
                return false;
            }
        };
        let moves = recording.moves();
        self.notices.say(format!("Opened a game of {}", announce::result(&still(&recording, moves))));
        self.recording.set(Some(Arc::new(recording)));
        self.seek(moves);
        true
    }

    /// Pauses at a move, silently: the slider speaks for itself.
    pub fn seek(self, to: usize) {
        self.pause();
        self.show(to);
    }

    /// Pauses at a move, and says what is there.
    pub fn jump(self, to: usize) {
        self.seek(to);
        self.notices.say(untrack(|| self.describe()));
    }

    pub fn step(self, moves: isize) {
        self.jump(self.peek().saturating_add_signed(moves));
    }

    /// `Move 12 of 300: left. New 2 at row 1, column 4. Score 48.`
    pub fn describe(self) -> String {
        let turn = self.recording.get().and_then(|recording| recording.turn(self.at()));
        let turn = turn.map(|turn| format!(": {}. {}", turn.slide.direction.name(), announce::turn(&turn)));
        let (at, moves) = (grouped(self.at() as u32), grouped(self.moves() as u32));
        let points = counted(self.scene.get().tally.score, "point");
        format!("Move {at} of {moves}{} {points}.", turn.as_deref().unwrap_or("."))
    }

    pub fn toggle(self) {
        if self.head.get_untracked().playing {
            return self.jump(self.peek());
        }
        let Some(recording) = self.require() else { return };
        if self.peek() == recording.moves() {
            self.show(0);
        }
        self.head.write().playing = true;
        self.schedule();
    }

    /// Leaves for the game, with the run as it stood after `moves` moves.
    pub fn play_from(self, moves: usize) {
        if let Some(run) = self.require().and_then(|recording| recording.branch(moves, browser::fresh_seed()))
        {
            _ = window().location().assign(&format!("../{}", Address::Run(run)));
        }
    }

    fn show(self, to: usize) {
        let at = to.min(untrack(|| self.moves()));
        let mut head = self.head.write();
        *head = Head { at, stepped: at == head.at + 1, ..*head };
    }

    fn pause(self) {
        let mut head = self.head.write();
        *head = Head { playing: false, round: head.round.wrapping_add(1), ..*head };
    }

    fn schedule(self) {
        let (speed, round) = (self.speed.get_untracked(), self.head.get_untracked().round);
        browser::after(1000 / speed.min(FRAMES_A_SECOND), move || {
            if self.head.get_untracked().round != round {
                return;
            }
            self.show(self.peek() + speed.div_ceil(FRAMES_A_SECOND) as usize);
            if self.peek() < untrack(|| self.moves()) {
                self.schedule();
            } else {
                self.pause();
                self.notices.say(untrack(|| self.describe()));
            }
        });
    }
}
