//! The page for an address that the site does not have.

use anyhow::Result;
use languages::Language;
use leptos::prelude::*;

use crate::inline;
use crate::words::t;

/// A host serves it at any depth, so it can link only to the site's full address, or else to the host's root.
pub fn html(languages: &[Language], site_url: Option<&str>) -> Result<String> {
    let style = inline::style(["tokens", "base", "button", "card", "not-found"])?;
    let section = |language: &Language| {
        view! {
            <div class="card cluster" lang=language.tag>
                <p>{t!(language, not_found)}</p>
                <a class="button" href=format!("{}{}", site_url.unwrap_or("/"), language.folder())>
                    {t!(language, language_offer)}
                </a>
            </div>
        }
    };
    Ok(inline::html(|| {
        view! {
            <!DOCTYPE html>
            <html lang="en">
                <head>
                    <meta charset="utf-8" />
                    <meta name="viewport" content="width=device-width, initial-scale=1" />
                    <meta name="robots" content="noindex" />
                    <title>"404 · 2048"</title>
                    <link rel="icon" href="data:," />
                    <style inner_html=style></style>
                </head>
                <body>
                    <main class="not-found">
                        <h1>"404"</h1>
                        {languages.iter().map(section).collect_view()}
                    </main>
                </body>
            </html>
        }
    }))
}
