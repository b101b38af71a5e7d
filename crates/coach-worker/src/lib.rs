//! The coach as wasm, for `src/scripts/coach-worker.js`. That script only carries the bytes of
//! [`coach::protocol`] in and out.

mod queue;

use catalogue::Catalogue;
use coach::Coach;
use coach::protocol::{Reply, decode, encode};
use coach::words::Words;
use solver::endgame::Table;
use solver::weights;
use wasm_bindgen::prelude::*;

use crate::queue::Queue;

/// Runs once, as the wasm loads.
#[wasm_bindgen(start)]
fn start() {
    console_error_panic_hook::set_once();
}

#[wasm_bindgen]
pub struct CoachWorker {
    coach: Coach,
    /// Whether the coach has only the opening's weights.
    is_opening: bool,
    queue: Queue,
    catalogue: Option<Catalogue>,
}

#[wasm_bindgen]
impl CoachWorker {
    #[wasm_bindgen(constructor)]
    pub fn new(file: &[u8], is_opening: bool) -> Result<Self, JsError> {
        let network = if is_opening { weights::read_opening(file) } else { weights::read(file) }?;
        Ok(Self { coach: Coach::new(network), is_opening, queue: Queue::default(), catalogue: None })
    }

    /// Returns the reply that says that the coach can answer.
    pub fn ready(&self) -> Vec<u8> {
        encode(&if self.is_opening { <Reply>::ReadyForOpening } else { Reply::Ready })
    }

    /// Sets the packed messages of `common.ftl` and `coach.ftl`, in the language with this tag.
    #[cfg(target_arch = "wasm32")]
    pub fn speak(&mut self, tag: String, messages: &str) {
        self.catalogue = Some(Catalogue::read(messages).with_numbers(catalogue::Browser::new(tag)));
    }

    pub fn receive(&mut self, request: &[u8]) -> Result<(), JsError> {
        self.queue.receive(decode(request).ok_or_else(|| JsError::new("unreadable request"))?);
        Ok(())
    }

    /// Returns whether the new questions need the whole network, and the coach lacks it.
    pub fn needs_weights(&self) -> bool {
        self.is_opening && !self.queue.is_opening()
    }

    pub fn learn_weights(&mut self, file: &[u8]) -> Result<(), JsError> {
        (self.coach.solver.network, self.is_opening) = (weights::read(file)?, false);
        Ok(())
    }

    /// Returns whether the new questions need the endgame table, and the coach lacks it.
    pub fn needs_table(&self) -> bool {
        self.coach.solver.table.is_none() && self.queue.needs_table()
    }

    pub fn learn_table(&mut self, table: &[u8]) -> Result<(), JsError> {
        self.coach.solver.table = Some(Table::read(table)?);
        Ok(())
    }

    /// Returns the reply that says whether the coach has the table.
    pub fn table_news(&self) -> Vec<u8> {
        encode(&<Reply>::Table(self.coach.solver.table.is_some()))
    }

    pub fn is_busy(&self) -> bool {
        !self.queue.is_empty()
    }

    /// Does one search, and returns a reply if there is news.
    pub fn step(&mut self) -> Option<Vec<u8>> {
        let words = self.catalogue.as_ref().map(Words::new);
        // A browser always gives the words, so English is left out of its download.
        #[cfg(not(target_arch = "wasm32"))]
        let words = words.or(Some(Words::english()));
        self.queue.step(&mut self.coach, words?).as_ref().map(encode)
    }
}
