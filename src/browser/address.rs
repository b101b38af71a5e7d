//! The address bar, and the state of its history entry.

use std::cell::RefCell;

use gloo_timers::callback::Timeout;
use leptos::prelude::*;
use saved::{Address, find_fragment};
use wasm_bindgen::{JsCast, JsValue};
use web_sys::Event;
use web_sys::js_sys::Array;

use super::page;

/// Returns the address of the site, which all its languages share. `src/scripts/head.js` has made it absolute.
pub fn site_url() -> String {
    page::setting("game-root")
}

/// Returns the address of the game's page in this page's language.
pub fn game_url() -> String {
    site_url() + &page::setting("language-folder")
}

/// Returns the page's fragment. One that names a game is cleaned first.
pub fn fragment() -> String {
    let raw = location().hash().unwrap_or_default();
    find_fragment(&raw).unwrap_or(raw)
}

/// Returns the fragment that the page loaded with. A game that the query names, as in `?seed=42`, is moved there first.
pub fn first_fragment() -> String {
    let query = find_fragment(&location().search().unwrap_or_default());
    if let Some(run) = query.filter(|_| !Address::is_named_by(&fragment())) {
        replace(&JsValue::NULL, Some(&(location().pathname().unwrap_or_default() + &run)));
    }
    fragment()
}

/// Returns this history entry's state, or null.
pub fn state() -> JsValue {
    let state = raw_state();
    state.dyn_ref::<Array>().map_or_else(|| state.clone(), |of_menu| of_menu.get(0))
}

/// Changes this history entry's state, and perhaps its address, without opening anything.
pub fn replace(state: &JsValue, url: Option<&str>) {
    let state = if is_on_menu_entry() { Array::of1(state).into() } else { state.clone() };
    _ = window().history().and_then(|history| history.replace_state_with_url(&state, "", url));
    MENU.with_borrow_mut(|menu| menu.iter_mut().for_each(|menu| menu.shown = (self::state(), here())));
}

/// Takes the fragment out of the address bar.
pub fn clear_fragment() {
    replace(&state(), here().split('#').next());
}

/// Follows an address. If a menu is open, the address takes the place of the menu's history entry.
pub fn go(url: &str) {
    let is_in_menu = MENU.take().is_some() && is_on_menu_entry();
    _ = if is_in_menu { location().replace(url) } else { location().assign(url) };
}

/// An open menu has a history entry, so that Back closes it. Its state is the page's, inside an array.
struct MenuEntry {
    /// The address of the entry before it.
    opened_at: String,
    opened_top: f64,
    /// The page's state and address, which it may change while the menu is open.
    shown: (JsValue, String),
    /// The menu is closed from the call of `history.back`, and may open again before that has ended.
    is_open: bool,
    /// How far the page was scrolled at that call.
    leaving_at: Option<f64>,
}

thread_local! {
    static MENU: RefCell<Option<MenuEntry>> = const { RefCell::new(None) };
}

/// Adds the menu's history entry, or leaves it.
pub fn set_menu_open(is_open: bool) {
    let Ok(history) = window().history() else { return };
    MENU.set(match MENU.take() {
        Some(menu) if is_open || menu.leaving_at.is_some() => Some(MenuEntry { is_open, ..menu }),
        Some(menu) => {
            _ = history.back();
            Some(MenuEntry { is_open, leaving_at: Some(scrolled()), ..menu })
        }
        None if is_open => {
            let menu = MenuEntry {
                opened_at: here(),
                opened_top: scrolled(),
                shown: (state(), here()),
                is_open,
                leaving_at: None,
            };
            _ = history.push_state(&Array::of1(&state()), "");
            // A browser drops an entry that comes too soon after others, and going back would then leave the page.
            is_on_menu_entry().then_some(menu)
        }
        None => None,
    });
}

/// Handles a `popstate` before the page does. Returns whether the menu must now close.
pub fn leave_menu_entry(event: &Event) -> bool {
    let Some(MenuEntry { opened_at, opened_top, shown: (state, url), is_open, leaving_at }) = MENU.take()
    else {
        return false;
    };
    if here() == opened_at {
        event.stop_immediate_propagation();
        replace(&state, Some(&url));
        // The browser goes back to the entry's old scroll, which would undo a choice that revealed the board.
        // It may do so some frames later, when any other scroll is a new one and must stay.
        if let Some(top) = leaving_at.filter(|&top| top != opened_top) {
            for wait in [0, 100, 400] {
                let undo = move || {
                    if wait == 0 || scrolled() == opened_top {
                        window().scroll_to_with_x_and_y(0.0, top);
                    }
                };
                Timeout::new(wait, undo).forget();
            }
        }
    }
    set_menu_open(is_open && leaving_at.is_some());
    leaving_at.is_none()
}

fn is_on_menu_entry() -> bool {
    raw_state().is_array()
}

fn raw_state() -> JsValue {
    window().history().and_then(|history| history.state()).unwrap_or(JsValue::NULL)
}

fn scrolled() -> f64 {
    window().scroll_y().unwrap_or_default()
}

fn here() -> String {
    location().href().unwrap_or_default()
}
