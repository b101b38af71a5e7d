//! The table of pages. `document.rs` renders any of its rows.

use course::Course;
use languages::Language;
use leptos::prelude::*;
use twenty48::{game, learn, review};

use crate::words::t;

pub struct Page {
    /// Its folder, from that of its language.
    pub path: &'static str,
    /// The binary that runs in it.
    pub app: &'static str,
    /// Its files in `style/`, beside [`SHARED_STYLES`].
    pub styles: &'static [&'static str],
    /// The files in `locales/` that its wasm reads.
    pub words: &'static [&'static str],
    pub early_input: EarlyInput,
    pub contents: fn(&Context) -> Contents,
}

/// What happens to input that comes before a page's wasm.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum EarlyInput {
    /// Moves are played at once, and any other press waits.
    Played,
    Waits,
    /// The built page has only links, which need no wasm.
    Unneeded,
}

/// What a page's contents are made from.
pub struct Context<'a> {
    pub language: &'a Language,
    /// The site's address, or else the way to it from this page.
    pub site_url: &'a str,
    pub course: &'a Course,
    /// It must follow the board, so that it runs before the first paint.
    pub early_script: &'a str,
}

/// All that differs from one page's HTML to another's.
pub struct Contents {
    pub title: String,
    pub description: String,
    pub head: AnyView,
    pub main: AnyView,
    pub footer: AnyView,
    /// The id and the text of each further block of data that its wasm reads.
    pub data: Vec<(&'static str, String)>,
}

pub const SHARED_STYLES: &[&str] =
    &["tokens", "base", "button", "card", "board", "tile", "miniature", "notice", "sheet", "footer"];

/// The service worker takes a cache that holds the last page for whole, and older releases ended with `replay/`.
pub const PAGES: &[Page] = &[
    Page {
        path: "",
        app: "game",
        styles: &[
            "scoreboard",
            "toolbar",
            "controls",
            "messages",
            "result",
            "celebration",
            "today",
            "game",
            "guide",
        ],
        words: game::WORDS,
        early_input: EarlyInput::Played,
        contents: game_page,
    },
    Page {
        path: "learn/",
        app: "learn",
        styles: &["header", "controls", "learn", "lesson"],
        words: learn::WORDS,
        early_input: EarlyInput::Unneeded,
        contents: learn_page,
    },
    Page {
        path: "replay/",
        app: "replay",
        styles: &[
            "header",
            "scoreboard",
            "comment",
            "chart",
            "summary",
            "editor",
            "drill",
            "games",
            "review",
        ],
        words: review::WORDS,
        early_input: EarlyInput::Waits,
        contents: review_page,
    },
];

fn game_page(&Context { language, site_url, early_script, .. }: &Context) -> Contents {
    let preview = [
        ("og:type", "website".into()),
        ("og:title", t!(language, site_title)),
        ("og:description", t!(language, preview_description)),
        ("og:image", format!("{site_url}preview.png")),
        ("og:image:alt", t!(language, preview_picture)),
    ];
    let preview =
        preview.map(|(property, content)| leptos::html::meta().attr("property", property).content(content));
    let early_script = early_script.to_owned();
    Contents {
        title: t!(language, site_title),
        description: t!(language, site_description),
        head: view! { {preview} <meta name="twitter:card" content="summary_large_image" /> }.into_any(),
        main: view! {
            <game::App>
                <script inner_html=early_script></script>
            </game::App>
        }
        .into_any(),
        footer: view! { <p inner_html=t!(language, credit_html)></p> }.into_any(),
        data: Vec::new(),
    }
}

fn learn_page(&Context { language, course, .. }: &Context) -> Contents {
    Contents {
        title: t!(language, learn_title),
        description: t!(language, learn_description),
        head: ().into_any(),
        main: view! {
            <noscript>
                <p class="note">{t!(language, learn_needs_scripts)}</p>
            </noscript>
            <div id="app">{learn::still(course.clone())}</div>
        }
        .into_any(),
        footer: view! { <p id="board-keys">{t!(language, learn_keys)}</p> }.into_any(),
        data: vec![(learn::COURSE, course.to_text())],
    }
}

fn review_page(&Context { language, early_script, .. }: &Context) -> Contents {
    Contents {
        title: t!(language, replay_title),
        description: t!(language, replay_description),
        head: ().into_any(),
        main: view! {
            <noscript>
                <p class="fault">{t!(language, replay_needs_scripts)}</p>
            </noscript>
            <div id="app">{review::still()}</div>
            <script inner_html=early_script.to_owned()></script>
        }
        .into_any(),
        footer: view! {
            <details>
                <summary>{t!(language, replay_keys_heading)}</summary>
                <p id="board-keys">{t!(language, replay_keys)}</p>
                <review::ModeKeys />
            </details>
        }
        .into_any(),
        data: Vec::new(),
    }
}
