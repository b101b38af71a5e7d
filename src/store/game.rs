use std::ops::Deref;

use engine::{Board, Status, Tally, Turn};
use leptos::prelude::*;

use super::signal::Store;
use crate::model::game::{Blocked, Command, GameState, Msg};

/// The game page's store, which components get from context. It has a memo for each thing that
/// several of them read, and one that needs more derives it with `select` or `with`.
#[derive(Clone, Copy)]
pub struct GameStore {
    store: Store<GameState>,
    pub board: Memo<Board>,
    pub turn: Memo<Option<Turn>>,
    pub blocked: Memo<Option<Blocked>>,
    pub status: Memo<Status>,
    pub tally: Memo<Tally>,
    pub best: Memo<u32>,
}

impl GameStore {
    /// Makes the store, and hands it to the components below.
    pub fn provide(state: GameState) -> Self {
        let store = Store::new(state);
        let this = Self {
            store,
            board: store.select(|state| state.visit.run().game.board()),
            turn: store.select(|state| state.turn),
            blocked: store.select(|state| state.blocked),
            status: store.select(|state| state.visit.run().game.status()),
            tally: store.select(|state| state.visit.run().game.tally()),
            best: store.select(|state| state.visit.best()),
        };
        provide_context(this);
        this
    }

    pub fn send(&self, command: Command) {
        self.dispatch(Msg::Command(command));
    }
}

impl Deref for GameStore {
    type Target = Store<GameState>;

    fn deref(&self) -> &Self::Target {
        &self.store
    }
}
