use engine::Tile;
use leptos::prelude::*;

use crate::text::t;

#[component]
pub fn Faq() -> impl IntoView {
    let answers = [
        (t!(faq_merge), t!(faq_merge_answer)),
        (t!(faq_twice), t!(faq_twice_answer)),
        (t!(faq_score), t!(faq_score_answer)),
        (t!(faq_new_tile), t!(faq_new_tile_answer)),
        (t!(faq_2048), t!(faq_2048_answer, largest = Tile::LARGEST.to_string())),
        (t!(faq_every_game), t!(faq_every_game_answer)),
        (t!(faq_save), t!(faq_save_answer)),
        (t!(faq_undo), t!(faq_undo_answer)),
        (t!(faq_privacy), t!(faq_privacy_answer)),
    ];
    answers
        .map(|(question, answer)| {
            view! {
                <h3>{question}</h3>
                <p>{answer}</p>
            }
        })
        .collect_view()
}
