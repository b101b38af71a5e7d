//! The HTML that leads to the other languages. `src/scripts/languages.js` makes a choice stick.

use std::env;

use languages::Language;
use leptos::prelude::*;

use crate::inline;
use crate::words::t;

/// The links that tell search engines of the page at `path` in each language.
#[component]
pub fn Alternates<'a>(languages: &'a [Language], site_url: &'a str, path: &'static str) -> AnyView {
    let link = |(tag, folder): (&'static str, String)| {
        view! { <link rel="alternate" hreflang=tag href=format!("{site_url}{folder}{path}") /> }
    };
    let folders = languages.iter().map(|language| (language.tag, language.folder()));
    folders.chain([("x-default", String::new())]).map(link).collect_view().into_any()
}

/// The footer's links to the page at `path` in each language.
#[component]
pub fn LanguageList<'a>(
    language: &'a Language,
    languages: &'a [Language],
    root: &'a str,
    path: &'static str,
) -> AnyView {
    let link = |other: &Language| {
        view! {
            <a
                href=format!("{root}{}{path}", other.folder())
                hreflang=other.tag
                lang=other.tag
                translate="no"
                aria-current=(other.tag == language.tag).then_some("true")
                data-language=other.code()
                data-offer=t!(other, language_offer)
                data-decline=t!(other, language_decline)
            >
                {t!(other, language_name)}
            </a>
        }
    };
    let issues =
        env::var("ISSUES_URL").ok().map(|url| view! { <a href=url>{t!(language, send_correction)}</a> });
    view! {
        <nav class="languages cluster" aria-label=t!(language, language) data-offline=t!(language, language_offline)>
            {languages.iter().map(link).collect_view()}
        </nav>
        <p>{t!(language, translation_note)} " " {issues}</p>
    }
    .into_any()
}

/// Returns the options of Language, in Settings.
pub fn options(language: &Language, languages: &[Language]) -> String {
    let option = |other: &Language| {
        view! {
            <option value=other.code() lang=other.tag selected=other.tag == language.tag>
                {t!(other, language_name)}
            </option>
        }
    };
    inline::html(|| languages.iter().map(option).collect_view())
}
