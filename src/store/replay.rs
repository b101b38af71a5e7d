use std::ops::Deref;
use std::sync::Arc;

use engine::{Board, Tally, Turn};
use leptos::prelude::*;
use saved::Recording;

use super::signal::Store;
use crate::model::replay::{Alert, Place, ReplayState, Review};

/// The replay page's store, and the signals that its components read. They get it from context.
#[derive(Clone, Copy)]
pub struct ReplayStore {
    store: Store<ReplayState>,

    pub recording: Memo<Option<Arc<Recording>>>,
    pub final_score: Memo<Option<u32>>,
    pub board: Memo<Board>,
    pub turn: Memo<Option<Turn>>,
    pub tally: Memo<Tally>,
    pub place: Memo<Place>,
    pub playing: Memo<bool>,
    pub speed: Memo<u32>,
    pub review: Memo<Review>,
    pub alert: Memo<Option<Alert>>,
    pub way_back: Memo<String>,
}

impl ReplayStore {
    /// Makes the store, and hands it to the components below.
    pub fn provide() -> Self {
        let store = Store::new(ReplayState::default());
        let this = Self {
            store,
            recording: store.select(|state| state.recording.clone()),
            final_score: store.select(|state| Some(state.recording.as_ref()?.last().tally.score)),
            board: store.select(|state| state.snapshot().board),
            turn: store.select(|state| state.turn),
            tally: store.select(|state| state.snapshot().tally),
            place: store.select(ReplayState::place),
            playing: store.select(|state| state.playing),
            speed: store.select(ReplayState::speed),
            review: store.select(|state| state.review.clone()),
            alert: store.select(|state| state.alert.clone()),
            way_back: store.select(|state| state.way_back.clone()),
        };
        provide_context(this);
        this
    }
}

impl Deref for ReplayStore {
    type Target = Store<ReplayState>;

    fn deref(&self) -> &Self::Target {
        &self.store
    }
}
