use engine::{Board, Cell, SIDE};
use leptos::prelude::*;

use crate::text::board::contents;
use crate::text::t;

/// The tiles for a screen reader to browse.
#[component]
pub fn Table(board: Memo<Board>) -> impl IntoView {
    let row = move |row: usize| {
        let cells = Cell::all().filter(|cell| cell.row() == row);
        view! {
            <tr>
                {cells.map(|cell| view! { <td>{move || contents(board.read()[cell])}</td> }).collect_view()}
            </tr>
        }
    };
    view! {
        <table dir="ltr">
            <caption>{t!(tiles_table)}</caption>
            <tbody translate="no">{(0..SIDE).map(row).collect_view()}</tbody>
        </table>
    }
}
