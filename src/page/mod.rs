//! The game's page at its edges: how it starts, its address, and the tab's session.

pub mod address;
pub mod session;
pub mod share;

use engine::{Game, Seed, Start};
use leptos::prelude::*;
use leptos_meta::{Title, provide_meta_context};

use crate::coach::Assistant;
use crate::components::App;
use crate::scene::Scene;
use crate::store::Store;
use crate::words::counted;
use crate::{browser, input};

fn opening(seed: Seed) -> Store {
    Store::new(Game::new(Start::seeded(seed)).into())
}

fn title(scene: &Scene) -> String {
    let points = counted(scene.tally.score, "point");
    match scene.status {
        engine::Status::Over => format!("Game over, {points} · 2048"),
        engine::Status::Paused => format!("You win, {points} · 2048"),
        engine::Status::Playing => format!("{points} · 2048"),
    }
}

/// Starts the game in a browser.
pub fn start() {
    browser::report_panics();
    browser::mount(|| {
        provide_meta_context();
        let store = opening(browser::fresh_seed());
        address::follow(store);
        session::keep(store);
        share::hand_over_to_replay(store);
        input::buttons::guard();
        input::pointer::follow(store);
        let assistant = Assistant::new(store);
        assistant.attend();
        let title = store.scene.text(title);
        view! {
            <Title text=move || title.get() />
            <App store assistant />
        }
    });
}

/// The game before it has tiles, for the built page to show until the wasm arrives.
pub fn shell() -> impl IntoView {
    let store = opening(Seed(0));
    view! { <App store assistant=Assistant::new(store) /> }
}
