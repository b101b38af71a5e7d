//! A page, its tab's storage and its worker.

use std::ops::Deref;
use std::sync::{LazyLock, Mutex};

use coach::protocol::{decode, encode};
use coach_worker::CoachWorker;
use engine::{Action, Direction, Game, Generator, Seed, Start, Status, Tally};
use saved::{Address, Help};

use crate::input::Input;
use crate::input::keys::{self, Key, KeyPress};
use crate::library::tests::FakeTab;
use crate::library::{GameId, Place, Playing, Query, Request};
use crate::model::Model;
use crate::model::coach::{CoachEffect, CoachMsg};
use crate::review::model::effect::Effect;
use crate::review::model::messages::{self, Msg};
use crate::review::model::scene::Scene;
use crate::review::model::session::Session;
use crate::review::model::state::ReviewState;
use crate::review::model::stored::Stored;
use crate::review::text;

static WORKER: LazyLock<Mutex<CoachWorker>> = LazyLock::new(|| {
    Mutex::new(CoachWorker::new(include_bytes!("../../../crates/solver/weights.bin"), false).unwrap())
});

/// The link of a whole game of random keys, whose scoreboard starts at `carried` moves.
pub fn random_game(seed: u64, carried: u32) -> String {
    let start = Start::at("1100000000000000".parse().unwrap(), Seed(seed));
    let mut game = Game::new(Start { carried: Tally { score: 0, moves: carried }, ..start });
    let mut dice = Generator::new(Seed(!seed));
    while game.status() == Status::Playing {
        game.apply(Action::Move(Direction::ALL[dice.below(4) as usize]));
    }
    Address::Run(game.into()).to_string()
}

/// Plays the moves of a link as the tab's own game.
pub fn play_in(tab: &mut FakeTab, link: &str) -> GameId {
    let game = Address::parse(link).unwrap().unwrap().open(Seed(0)).game;
    let mut own = Playing::begin(GameId(tab.draw()), Game::new(game.start()).into(), Help::NONE, None);
    game.played().iter().for_each(|&direction| _ = own.act(Action::Move(direction)));
    tab.run(Request::Played(own.record().clone()));
    tab.run(Request::SetPlace(Place { current: own.id(), offer: None }));
    own.id()
}

pub struct Page {
    pub state: ReviewState,
    pub storage: Stored,
    /// Requests that the worker has yet to hear.
    pub requests: Vec<Vec<u8>>,
    pub tab: FakeTab,
}

impl Deref for Page {
    type Target = Session;

    fn deref(&self) -> &Session {
        &self.state.session
    }
}

impl Page {
    pub fn start(
        fragment: &str,
        file: Option<&[u8]>,
        visited: bool,
        mut tab: FakeTab,
        stored: Stored,
    ) -> Self {
        let mut state = ReviewState::default();
        state.session.library = tab.load(Query::Everything);
        let seed = Seed(tab.draw());
        let mut page = Self { state, storage: stored.clone(), requests: Vec::new(), tab };
        page.send(Msg::Started(Box::new(messages::Start {
            fragment: fragment.into(),
            seed,
            file: file.map(Vec::from),
            visited,
            stored,
        })));
        page
    }

    pub fn open(fragment: &str) -> Self {
        Self::start(fragment, None, false, FakeTab::default(), Stored::default())
    }

    /// A game of random keys, with its review done.
    pub fn reviewed(seed: u64) -> Self {
        let mut page = Self::open(&(random_game(seed, 0) + "&review"));
        page.wait();
        page
    }

    /// Another page of the same tab.
    pub fn revisit(&self, fragment: &str, visited: bool) -> Self {
        Self::start(fragment, None, visited, self.tab.clone(), self.storage.clone())
    }

    /// Returns the effects that are not for the coach or for storage.
    pub fn send(&mut self, msg: impl Into<Msg>) -> Vec<Effect> {
        let mut others = Vec::new();
        for effect in self.state.update(msg.into()) {
            match effect {
                Effect::Coach(CoachEffect::Send(request)) => self.requests.push(encode(&request)),
                Effect::Coach(_) => {}
                Effect::Store(key, bytes) => _ = self.storage.0.insert(key, bytes),
                Effect::Library(request) => {
                    self.tab.run(request).into_iter().for_each(|msg| _ = self.send(msg))
                }
                other => others.push(other),
            }
        }
        others
    }

    /// Lets the coach answer everything, and shows `watch` the page after each answer.
    pub fn watch(&mut self, mut watch: impl FnMut(&Self)) {
        let mut worker = WORKER.lock().unwrap_or_else(|poisoned| poisoned.into_inner());
        while !self.requests.is_empty() || worker.is_busy() {
            self.requests.drain(..).for_each(|request| worker.receive(&request).unwrap());
            if let Some(reply) = worker.step() {
                self.send(Msg::Coach(CoachMsg::Reply(decode(&reply).unwrap())));
                watch(self);
            }
        }
    }

    pub fn wait(&mut self) {
        self.watch(|_| {});
    }

    pub fn act(&mut self, msg: impl Into<Msg>) {
        self.send(msg);
        self.wait();
    }

    /// Presses each of these keys, named as a browser names them.
    pub fn press(&mut self, keys: &str) {
        for key in keys.split(' ') {
            let press =
                KeyPress { key: Key::new(key, ""), symbol: keys::symbol(key, ""), ..Key::Other.into() };
            self.act(Input::Key(press));
        }
    }

    pub fn code(&self) -> String {
        self.state.scene.snapshot.board.code()
    }

    pub fn comment(&self) -> String {
        let comment = self.scene().comment.expect("the coach has answered");
        format!("{} | {}", comment.heading, comment.words)
    }

    pub fn scene(&self) -> Scene {
        self.state.scene.clone()
    }

    pub fn mode(&self) -> &'static str {
        self.state.mode.name()
    }

    pub fn said(&self) -> String {
        text::announcement(&self.announcement.what)
    }
}
