use engine::Direction;
use leptos::prelude::*;

use super::signals::Frame;
use crate::components::{Button, Icon};
use crate::library::BACK_TO_GAME;
use crate::model::Menu;
use crate::text::t;

/// The head of every page but the game's: the way back, the title and More.
#[component]
pub fn Header(
    #[prop(into)] title: Signal<String>,
    /// The address and the name of the place that this screen belongs to, if that is not the game.
    #[prop(optional)]
    parent: Option<(String, String)>,
    /// The fragment that leads back to the game, if that is not the tab's own game.
    #[prop(optional, into)]
    game: MaybeProp<String>,
    /// They stand beside More.
    #[prop(optional)]
    children: Option<Children>,
) -> impl IntoView {
    let frame = expect_context::<Frame>();
    let spoken = parent.is_none().then(|| t!(back_to_game));
    let name = parent.as_ref().map_or_else(|| t!(game), |(_, name)| name.clone());
    let href = move || match &parent {
        Some((href, _)) => href.clone(),
        None => format!("{}{}", frame.to_game, game.get().as_deref().unwrap_or(BACK_TO_GAME)),
    };
    view! {
        <header class="header">
            <a class="button quiet" href=href aria-label=spoken>
                {Icon::arrow(Direction::Left).view()}
                <span>{name}</span>
            </a>
            <h1 tabindex="-1" prop:textContent=move || title.get()>
                // A property is no part of the built HTML.
                {cfg!(not(target_arch = "wasm32")).then(|| title.get_untracked())}
            </h1>
            <div>{children.map(|children| children())} <MoreButton class="quiet wordless" /></div>
        </header>
    }
    .into_any()
}

#[component]
pub fn MoreButton(class: &'static str) -> impl IntoView {
    let on_press = expect_context::<Frame>().shows(Some(Menu::More));
    view! { <Button on_press label=t!(more) icon=Icon::MORE class name="more" popup=true /> }
}
