use leptos::prelude::*;

use super::guide::Guide;
use super::model::{GameState, GameStore};
use super::view::Screen;
use crate::frame::Frame;
use crate::input::BoardFocus;
use crate::text::t;

/// The game and its guide, as they are rendered when the site is built. The wasm then puts a live
/// `Screen` in place of this one. The guide is static, and so stays out of the download.
#[component]
pub fn App(
    /// The script that plays until the wasm arrives.
    children: Children,
) -> impl IntoView {
    Frame::provide(GameStore::new(GameState::default()), "");
    BoardFocus::provide();
    view! {
        <div id="app">
            <Screen />
        </div>
        <noscript>
            <p class="fault">{t!(game_needs_scripts)}</p>
        </noscript>
        {children()}
        <p id="board-keys" hidden>
            {t!(game_keys)}
        </p>
        <div class="guide">
            <Guide />
        </div>
    }
}
