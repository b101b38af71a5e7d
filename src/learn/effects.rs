//! Learn's effects, and the browser's events that it listens to.

use std::cell::Cell;

use course::Route;
use gloo_timers::callback::Timeout;
use leptos::ev;
use leptos::prelude::*;
use leptos::task::spawn_local;

use super::model::{Arrival, Effect, LearnStore, Msg};
use super::text;
use crate::browser::{address, entropy, share};
use crate::input::on_window;
use crate::library::Connection;

/// Opens the page, and then reports each change of address.
pub fn connect(store: LearnStore, library: Connection) {
    let send = move |msg: Msg| store.dispatch(msg);
    store.run_effects_with(runner(send, library));
    send(arrived());
    on_window(ev::hashchange, move |_| send(arrived()));
}

fn arrived() -> Msg {
    Msg::Arrived(Arrival {
        fragment: location().hash().unwrap_or_default(),
        bookmark: address::state().as_string(),
        seed: entropy::fresh_seed().0 as u32,
    })
}

/// Returns the function that carries out the effects.
fn runner(send: impl Fn(Msg) + Copy + 'static, library: Connection) -> impl Fn(Effect) {
    // Dropping a timer cancels it.
    let timer = Cell::new(None);
    move |effect| match effect {
        Effect::StartTimer(milliseconds) => {
            timer.set(Some(Timeout::new(milliseconds, move || send(Msg::Tick))))
        }
        Effect::Bookmark(bookmark) => address::replace(&bookmark.into(), None),
        Effect::Library(request) => library.run(request),
        Effect::CopyLink(route) => spawn_local(async move { send(copy(link(&route)).await) }),
        Effect::Share(shared, route) => spawn_local(async move {
            let (words, link) = (text::shared(shared), link(&route));
            if !share::open_sheet(&words, &link).await {
                send(copy(format!("{words} {link}")).await);
            }
        }),
    }
}

fn link(route: &Route) -> String {
    format!("{}learn/{route}", address::game_url())
}

async fn copy(text: String) -> Msg {
    if share::copy(&text).await { Msg::Copied } else { Msg::CopyRefused(text) }
}
