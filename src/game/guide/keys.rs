use leptos::prelude::*;

use crate::text::t;

#[component]
pub fn TouchAndKeys() -> impl IntoView {
    view! {
        <h3>{t!(touch_heading)}</h3>
        <p>{t!(touch)}</p>
        <h3>{t!(keyboard_heading)}</h3>
        <p>{t!(keyboard)}</p>
        <dl class="keys">
            <Key keys=t!(keys_move) action=t!(keys_move_action) />
            <Key keys="Z, Y" action=t!(keys_undo_action) />
            <Key keys="R" action=t!(restart) />
            <Key keys="H" action=t!(hint) />
            <Key keys=t!(keys_speed) action=t!(keys_speed_action) />
            <Key keys=t!(keys_escape) action=t!(keys_escape_action) />
        </dl>
        <h3>{t!(screen_reader_heading)}</h3>
        <p>{t!(screen_reader)}</p>
        <dl class="keys">
            <Key keys="1 2 3 4" action=t!(keys_row_action) />
            <Key keys="5 6 7 8" action=t!(keys_column_action) />
            <Key keys="B" action=t!(keys_board_action) />
            <Key keys="I" action=t!(keys_score_action) />
        </dl>
    }
}

#[component]
fn Key(#[prop(into)] keys: String, action: String) -> impl IntoView {
    view! {
        <div class="cluster">
            <dt>
                <kbd>{keys}</kbd>
            </dt>
            <dd>{action}</dd>
        </div>
    }
}
