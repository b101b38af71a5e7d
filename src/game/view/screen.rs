use engine::Direction;
use leptos::prelude::*;

use super::below::BelowBoard;
use super::menus::own_menu;
use super::stage::Stage;
use super::toolbar::Toolbar;
use crate::components::{Button, Controls, Icon, Scoreboard, StatusLine, class_if};
use crate::frame::Sheet;
use crate::game::model::{Command, GameStore, lines};
use crate::game::text;
use crate::text::t;

/// The first screen. `style/game.css` arranges it.
#[component]
pub fn Screen() -> impl IntoView {
    let store = expect_context::<GameStore>();
    let halted = store.select(|state| !state.is_playing());
    let announcement = store.select(|state| state.announcement.clone());
    let suggests_undo = store.select(lines::suggests_undo);
    let best_label = store.select(|state| {
        if state.library.preferences.remember { t!(best_label_remembered) } else { t!(best_label) }
    });
    view! {
        <div class="game" class:halted=halted data-first-screen>
            <Sheet own_menu />
            <h1 translate="no">"2048"</h1>
            <Scoreboard
                tally=store.select(|state| state.snapshot().tally)
                turn=store.select(|state| state.turn)
                best=store.select(|state| state.library.games.best())
                best_label
            />
            <Stage />
            <Toolbar />
            <BelowBoard />
            <Controls
                on_move=Callback::new(move |direction| store.dispatch(Command::Move(direction)))
                advised=store.select(lines::advised)
            >
                <Button
                    on_press=store.sends(Command::Undo)
                    label=t!(undo)
                    icon=Icon::UNDO
                    name="undo"
                    pad=true
                    class=class_if("", "advised", suggests_undo)
                />
                <Button
                    on_press=store.sends(Command::Hint)
                    label=t!(hint)
                    icon=Icon::HINT
                    name="hint"
                    pad=true
                />
            </Controls>
            <a class="button quiet to-guide" href="#how-to-play">
                <span>{t!(how_to_play)}</span>
                {Icon::arrow(Direction::Down).view()}
            </a>
            <StatusLine words=move || text::announcement(&announcement.read().what) />
        </div>
    }
}
