//! The HTML that leads to the other languages. `src/scripts/languages.js` makes a choice stick.

use std::env;

use catalogue::Catalogue;
use languages::Language;
use leptos::prelude::*;

use crate::page::render;

/// What a page in any language shows of one language.
struct Choice {
    tag: &'static str,
    code: &'static str,
    folder: String,
    name: String,
    offer: String,
    decline: String,
}

pub struct Switcher(Vec<Choice>);

fn say(language: &Language, key: &str) -> String {
    Catalogue::parse(&language.text(&["site"])).format(key, &[])
}

impl Switcher {
    pub fn new(languages: &[Language]) -> Self {
        let choice = |language: &Language| Choice {
            tag: language.tag,
            code: language.code(),
            folder: language.folder(),
            name: say(language, "language_name"),
            offer: say(language, "language_offer"),
            decline: say(language, "language_decline"),
        };
        Self(languages.iter().map(choice).collect())
    }

    /// Returns the links that tell search engines of the page at `path` in each language.
    pub fn alternates(&self, root: &str, path: &str) -> String {
        let link = |tag, folder: &str| {
            format!(r#"<link rel="alternate" hreflang="{tag}" href="{root}{folder}{path}">"#)
        };
        self.0.iter().map(|choice| link(choice.tag, &choice.folder)).chain([link("x-default", "")]).collect()
    }

    pub fn footer(&self, current: &Language, root: &str, path: &str) -> String {
        let link = |choice: &Choice| {
            view! {
                <a
                    href=format!("{root}{}{path}", choice.folder)
                    hreflang=choice.tag
                    lang=choice.tag
                    translate="no"
                    aria-current=(choice.tag == current.tag).then_some("true")
                    data-language=choice.code
                    data-offer=choice.offer.clone()
                    data-decline=choice.decline.clone()
                >
                    {choice.name.clone()}
                </a>
            }
        };
        let issues = env::var("ISSUES_URL")
            .ok()
            .map(|url| view! { <a href=url>{say(current, "send_correction")}</a> });
        render(|| {
            view! {
                <nav class="languages" aria-label=say(current, "languages_label") data-offline=say(current, "language_offline")>
                    {self.0.iter().map(link).collect_view()}
                </nav>
                <p>{say(current, "translation_note")} " " {issues}</p>
            }
        })
    }

    /// Returns the row of buttons that the game shows under More.
    pub fn buttons(&self, current: &Language) -> String {
        let button = |choice: &Choice| {
            view! {
                <button
                    type="button"
                    lang=choice.tag
                    aria-pressed=(choice.tag == current.tag).to_string()
                    data-language=choice.code
                >
                    {choice.name.clone()}
                </button>
            }
        };
        render(|| {
            view! {
                <div role="group" aria-label=say(current, "languages_label") translate="no">
                    {self.0.iter().map(button).collect_view()}
                </div>
            }
        })
    }
}
