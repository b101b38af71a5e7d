//! Keeps the run in hand and the run on offer in the tab's own session, as run links.
//!
//! Storage may be blocked, full or corrupt. Every failure here is silent, and play goes on.

use std::cell::Cell;
use std::rc::Rc;

use leptos::prelude::*;
use saved::Run;
use web_sys::{Event as PageEvent, Storage};

use crate::browser;
use crate::reactive::watch;
use crate::store::Store;
use crate::visit::Event;

const IN_HAND: &str = "run";
const ON_OFFER: &str = "offer";
/// Saving costs time in proportion to the run, so it waits for more moves to gather.
const SAVE_DELAY_MS: u32 = 1000;

fn slot(name: &str) -> Option<(Storage, String)> {
    // The address keeps two copies of the game on one origin apart.
    Some((window().session_storage().ok()??, format!("2048 {name} {}", browser::game_url())))
}

fn load(name: &str) -> Option<Run> {
    let (storage, key) = slot(name)?;
    storage.get_item(&key).ok()??.parse().ok()
}

fn save(name: &str, run: Option<&Run>) {
    let Some((storage, key)) = slot(name) else { return };
    // A stale run must not stand in for one that did not fit.
    if run.is_none_or(|run| storage.set_item(&key, &run.to_string()).is_err()) {
        _ = storage.remove_item(&key);
    }
}

/// The run that this tab's game had in hand when it was last open.
pub fn last_run() -> Option<Run> {
    load(IN_HAND)
}

/// Offers what an earlier page left, and from then on keeps the session up to date.
pub fn keep(store: Store) {
    let recover = move || store.dispatch(Event::Recover(load(IN_HAND), load(ON_OFFER)));
    let save_both = move || {
        let visit = store.peek();
        save(ON_OFFER, visit.offer());
        save(IN_HAND, Some(visit.run()));
    };
    recover();
    // Back can revive this page after another has played in the same tab.
    browser::listen("pageshow", move |event: web_sys::PageTransitionEvent| {
        if event.persisted() {
            recover();
        }
    });
    // A tab is always hidden before it is discarded. The timer is for a crash.
    browser::listen("pagehide", move |_: PageEvent| save_both());
    browser::listen("visibilitychange", move |_: PageEvent| {
        if document().hidden() {
            save_both();
        }
    });
    let due = Rc::new(Cell::new(false));
    watch(move || {
        store.visit();
        if !due.replace(true) {
            let due = Rc::clone(&due);
            browser::after(SAVE_DELAY_MS, move || {
                due.set(false);
                save_both();
            });
        }
    });
}
