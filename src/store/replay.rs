use std::ops::Deref;
use std::sync::Arc;

use coach::Findings;
use engine::{Board, Turn};
use leptos::prelude::*;
use saved::Recording;

use super::signal::Store;
use crate::model::replay::{ModeKind, Place, ReplayState, Scene};

/// The replay page's store, which components get from context. It has a memo for each thing that
/// several of them read.
#[derive(Clone, Copy)]
pub struct ReplayStore {
    store: Store<ReplayState>,
    pub recording: Memo<Option<Arc<Recording>>>,
    pub final_score: Memo<Option<u32>>,
    pub place: Memo<Place>,
    pub findings: Memo<Option<Arc<Findings>>>,
    pub mode: Memo<ModeKind>,
    pub scene: Memo<Scene>,
    pub board: Memo<Board>,
    pub turn: Memo<Option<Turn>>,
}

impl ReplayStore {
    /// Makes the store, and hands it to the components below.
    pub fn provide() -> Self {
        let store = Store::new(ReplayState::default());
        let this = Self {
            store,
            recording: store.select(|state| state.recording.clone()),
            final_score: store.select(|state| Some(state.recording.as_ref()?.last().tally.score)),
            place: store.select(ReplayState::place),
            findings: store.select(|state| state.findings().cloned()),
            mode: store.select(|state| state.mode.kind()),
            scene: store.select(ReplayState::scene),
            board: store.select(|state| state.snapshot().board),
            turn: store.select(|state| state.turn),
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
