//! The one signal that holds the game, and `dispatch`, its only writer.

use engine::{Action, Status};
use leptos::prelude::*;
use saved::Run;

use crate::notices::Notices;
use crate::scene::Scenery;
use crate::visit::{Event, News, Visit};
use crate::{announce, browser, page};

#[derive(Clone, Copy)]
pub struct Store {
    visit: RwSignal<Visit>,
    pub scene: Scenery,
    pub notices: Notices,
}

impl Store {
    pub fn new(run: Run) -> Self {
        let visit = RwSignal::new(Visit::new(run));
        Self { visit, scene: Scenery::new(move || visit.read().scene()), notices: Notices::default() }
    }

    /// Reads the visit, and subscribes to it.
    pub fn visit(self) -> impl std::ops::Deref<Target = Visit> {
        self.visit.read()
    }

    /// Reads the visit from an event handler.
    pub fn peek(self) -> impl std::ops::Deref<Target = Visit> {
        self.visit.read_untracked()
    }

    pub fn dispatch(self, event: Event) {
        let by_autoplay = matches!(event, Event::Autoplay(_));
        let news = self.visit.write().apply(event);
        let scene = self.peek().scene();
        if news != News::Nothing {
            self.notices.clear();
        }
        // Autoplay moves faster than anyone can listen.
        if (!by_autoplay || scene.status != Status::Playing)
            && let Some(words) = announce::news(news, &scene)
        {
            self.notices.say(words);
        }
    }

    pub fn play(self, action: Action) {
        self.dispatch(Event::Play(action));
    }

    pub fn new_game(self) {
        self.play(Action::NewGame(browser::fresh_seed()));
        page::address::forget();
    }

    pub fn bring_back(self) {
        let start = self.peek().run().game.start();
        self.dispatch(Event::BringBack);
        if self.peek().run().game.start() != start {
            page::address::forget();
        }
    }
}
