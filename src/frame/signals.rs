use leptos::prelude::*;

use crate::library::preferences::Preferences;
use crate::library::{Deletion, LibraryMsg};
use crate::model::{Menu, Model, ShowMenu};
use crate::store::Store;
use crate::text;

/// The part of any page's store that the frame uses. Its components get it from context.
#[derive(Clone, Copy)]
pub struct Frame {
    /// The way from this page to the game's.
    pub to_game: &'static str,
    pub menu: Memo<Option<Menu>>,
    pub preferences: Memo<Preferences>,
    /// What could not be saved or read, in words.
    pub fault: Memo<Option<String>>,
    pub question: Memo<Option<Deletion>>,
    /// What a press in a menu has done, in words.
    pub receipt: Memo<Option<String>>,
    pub show: Callback<Option<Menu>>,
    pub send: Callback<LibraryMsg>,
}

impl Frame {
    /// Provides the frame as context, and the store too.
    pub fn provide<M: Model>(store: Store<M>, to_game: &'static str) {
        provide_context(store);
        provide_context(Self {
            to_game,
            menu: store.select(M::menu),
            preferences: store.select(|state| state.library().preferences),
            fault: store.select(|state| state.library().fault.map(text::library::fault)),
            question: store.select(|state| state.library().question),
            receipt: store.select(|state| state.library().news.and_then(text::library::receipt)),
            show: Callback::new(move |menu| store.dispatch(ShowMenu(menu))),
            send: Callback::new(move |msg: LibraryMsg| store.dispatch(msg)),
        });
    }

    /// These two return a callback for a button.
    pub fn shows(self, menu: Option<Menu>) -> Callback<()> {
        Callback::new(move |()| self.show.run(menu))
    }

    pub fn sends(self, msg: LibraryMsg) -> Callback<()> {
        Callback::new(move |()| self.send.run(msg.clone()))
    }
}
