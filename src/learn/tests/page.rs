//! Stands in for the browser: one tab, with its timer, its history entry and its storage.

use std::ops::Deref;
use std::sync::LazyLock;

use course::{Course, Reply};
use engine::Direction;

use crate::learn::model::{Arrival, Command, Effect, LearnState, Msg, Suggestion, path};
use crate::learn::text;
use crate::library::Query;
use crate::library::tests::FakeTab;
use crate::model::Model;

pub static COURSE: LazyLock<Course> = LazyLock::new(|| Course::shipped().unwrap());
pub const TODAY: u32 = 20_261_229;

pub struct Page {
    state: LearnState,
    fragment: String,
    pub bookmark: Option<String>,
    pub tab: FakeTab,
    has_timer: bool,
    /// The last link or result that was copied.
    pub copied: String,
}

impl Deref for Page {
    type Target = LearnState;

    fn deref(&self) -> &LearnState {
        &self.state
    }
}

impl Page {
    pub fn at(fragment: &str) -> Self {
        let tab = FakeTab::default();
        tab.device.borrow_mut().days = 4;
        Self::load(fragment, None, tab)
    }

    pub fn load(fragment: &str, bookmark: Option<String>, mut tab: FakeTab) -> Self {
        let state = LearnState { library: tab.load(Query::Progress), ..LearnState::new(COURSE.clone()) };
        let mut page =
            Self { state, fragment: fragment.into(), bookmark, tab, has_timer: false, copied: String::new() };
        page.arrive();
        page
    }

    pub fn reloaded(&self) -> Self {
        Self::load(&self.fragment, self.bookmark.clone(), self.tab.clone())
    }

    /// Opens an address that many days later.
    pub fn later(&self, days: i32, fragment: &str) -> Self {
        self.tab.device.borrow_mut().days += days;
        Self::load(fragment, None, FakeTab::on(&self.tab.device))
    }

    pub fn suggestion(&self) -> Suggestion {
        path::suggestion(self)
    }

    pub fn follow(&mut self, fragment: &str) {
        (self.fragment, self.bookmark) = (fragment.into(), None);
        self.arrive();
    }

    fn arrive(&mut self) {
        self.send(Msg::Arrived(Arrival {
            fragment: self.fragment.clone(),
            bookmark: self.bookmark.clone(),
            seed: 7,
        }));
    }

    pub fn send(&mut self, msg: impl Into<Msg>) {
        for effect in self.state.update(msg.into()) {
            match effect {
                Effect::StartTimer(_) => self.has_timer = true,
                Effect::Bookmark(bookmark) => self.bookmark = bookmark,
                Effect::Library(request) => self.tab.run(request).into_iter().for_each(|msg| self.send(msg)),
                Effect::CopyLink(route) => self.copied = route.to_string(),
                Effect::Share(shared, route) => self.copied = format!("{} {route}", text::shared(shared)),
            }
        }
    }

    /// Lets all that plays by itself come to rest.
    pub fn wait(&mut self) {
        while std::mem::take(&mut self.has_timer) {
            self.send(Msg::Tick);
        }
    }

    pub fn right_move(&self) -> Direction {
        self.task().unwrap().hint(self.attempt.place).unwrap().direction
    }

    pub fn wrong_move(&self) -> Direction {
        let is_wrong = |&way: &Direction| {
            matches!(self.task().unwrap().reply(self.attempt.place, way), Some(Reply::Wrong(_)))
        };
        Direction::ALL.into_iter().find(is_wrong).unwrap()
    }

    pub fn err(&mut self) {
        self.send(Command::Move(self.wrong_move()));
        self.wait();
    }

    /// Solves the exercise or the puzzle that is open.
    pub fn solve(&mut self) {
        for _ in self.attempt.place.made..self.task().unwrap().length() {
            self.send(Command::Move(self.right_move()));
        }
        self.wait();
    }

    pub fn finish_lesson(&mut self) {
        self.send(Command::Next);
        while self.ending.is_none() {
            self.solve();
        }
    }

    pub fn said(&self) -> String {
        text::announcement(&self.announcement.what)
    }
}
