//! Hint and Autoplay: what the game's page asks of the coach, and does with its answers.

use std::rc::Rc;

use engine::{Board, Direction, Status};
use leptos::prelude::*;
use web_sys::{Event as PageEvent, KeyboardEvent};

use super::worker::{self, Reply};
use crate::browser;
use crate::reactive::{Text, watch};
use crate::store::Store;
use crate::visit::Event;

/// The wait between autoplay's moves, in milliseconds.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Pace(u32);

impl Pace {
    const NORMAL: Self = Self(180);
    pub const NAMED: [(Self, &str); 3] = [(Self(700), "Slow"), (Self::NORMAL, "Normal"), (Self(0), "Fast")];
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Task {
    Hint,
    Autoplay,
}

#[derive(Clone, Copy)]
struct State {
    /// What the coach is doing, and for which board.
    task: Option<(Task, Board)>,
    /// What it could not do, and Retry would ask again.
    failed: Option<Task>,
    advised: Option<Direction>,
    pace: Pace,
    /// Counts tasks, so that a timer can tell that its own has ended.
    round: u32,
}

#[derive(Clone, Copy)]
pub struct Assistant {
    store: Store,
    state: RwSignal<State>,
    /// The hint on show, or nothing.
    pub advice: Text,
}

impl Assistant {
    pub fn new(store: Store) -> Self {
        let state = State { task: None, failed: None, advised: None, pace: Pace::NORMAL, round: 0 };
        Self { store, state: RwSignal::new(state), advice: RwSignal::default() }
    }

    /// The move that the hint on show advises.
    pub fn advised(self) -> Option<Direction> {
        self.state.get().advised
    }

    pub fn is_playing(self) -> bool {
        matches!(self.state.get().task, Some((Task::Autoplay, _)))
    }

    pub fn has_failed(self) -> bool {
        self.state.get().failed.is_some()
    }

    pub fn pace(self) -> Pace {
        self.state.get().pace
    }

    pub fn set_pace(self, pace: Pace) {
        self.state.write().pace = pace;
    }

    pub fn hint(self) {
        self.begin(Task::Hint);
    }

    pub fn toggle_autoplay(self) {
        if !self.stop_autoplay() {
            self.begin(Task::Autoplay);
        }
    }

    pub fn retry(self) {
        self.begin(self.state.get_untracked().failed.unwrap_or(Task::Hint));
    }

    /// Ends a task once its board is gone, and autoplay at any input but its own buttons'.
    pub fn attend(self) {
        watch(move || {
            let board = self.store.scene.get().board;
            if self.state.get_untracked().task.is_some_and(|(_, asked)| asked != board) {
                self.rest();
            }
        });
        let on_own_button = |event: &PageEvent| browser::target_within(event, ".autoplay").is_some();
        for name in ["pointerdown", "click"] {
            browser::listen(name, move |event: PageEvent| _ = on_own_button(&event) || self.stop_autoplay());
        }
        browser::listen("keydown", move |event: KeyboardEvent| {
            _ = (on_own_button(&event) && matches!(&*event.key(), "Enter" | " ")) || self.stop_autoplay();
        });
    }

    fn stop_autoplay(self) -> bool {
        let playing = untrack(|| self.is_playing());
        if playing {
            self.rest();
            self.store.notices.tell("Autoplay stopped.");
        }
        playing
    }

    fn rest(self) {
        worker::withdraw();
        self.advice.set(String::new());
        let mut state = self.state.write();
        *state =
            State { task: None, failed: None, advised: None, round: state.round.wrapping_add(1), ..*state };
    }

    fn begin(self, task: Task) {
        let notices = self.store.notices;
        self.rest();
        notices.clear();
        match self.store.peek().scene().status {
            Status::Paused => return notices.tell("The run is paused. Continue first."),
            Status::Over => return notices.tell("The game is over, so there is no move to make."),
            Status::Playing if task == Task::Autoplay => {
                notices.say("Autoplay is on. Any key stops it.".into())
            }
            Status::Playing => {}
        }
        self.ask(task);
    }

    fn ask(self, task: Task) {
        let board = self.store.peek().scene().board;
        self.state.write().task = Some((task, board));
        worker::ask(&format!("advise {}", board.code()), Rc::new(move |reply| self.hear(task, reply)));
    }

    fn hear(self, task: Task, reply: Reply) {
        let notices = self.store.notices;
        match reply {
            Reply::Loading(percent) | Reply::Working(percent) => {
                if notices.note.with_untracked(String::is_empty) {
                    notices.say("Loading the coach.".into());
                }
                notices.note.set(format!("Loading the coach: {percent}%"));
            }
            Reply::Failed => {
                self.rest();
                self.state.write().failed = Some(task);
                notices.clear();
                notices.alert.set(worker::FAILED.into());
            }
            Reply::Answer(answer) => {
                // The move's name, a space, and then the hint.
                let Some((name, advice)) = answer.split_once(' ') else { return self.rest() };
                let Some(direction) = Direction::named(name) else { return self.rest() };
                match task {
                    Task::Autoplay => self.play(direction),
                    Task::Hint => {
                        notices.clear();
                        notices.say(advice.into());
                        self.advice.set(advice.into());
                        self.state.write().advised = Some(direction);
                    }
                }
            }
        }
    }

    fn play(self, direction: Direction) {
        self.store.dispatch(Event::Autoplay(direction));
        let scene = self.store.peek().scene();
        if scene.status != Status::Playing {
            return self.rest();
        }
        self.state.write().task = Some((Task::Autoplay, scene.board));
        let State { pace, round, .. } = self.state.get_untracked();
        browser::after(pace.0, move || {
            if self.state.get_untracked().round == round {
                self.ask(Task::Autoplay);
            }
        });
    }
}
