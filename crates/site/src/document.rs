//! The HTML of any page. Styles and scripts are inlined, so that the first paint needs one request.

use leptos::prelude::*;

use crate::pages::Contents;
use crate::stage::sha256;

/// The pages use this file of `public/`. The rest serve installers and link previews.
pub const ICON: &str = "icon.svg";
pub const MANIFEST: &str = "manifest.webmanifest";
/// The page's background in the light theme and in the dark one.
pub const THEME_COLOURS: [(&str, &str); 2] = [("light", "#f8f1e6"), ("dark", "#191412")];

/// Where a page finds its files. Each path is from the site's root.
#[derive(Clone)]
pub struct Paths {
    /// The way to the site's root from the page.
    pub root: String,
    pub language_folder: String,
    /// The page's script and wasm, without the extension.
    pub app: String,
    pub coach: String,
}

/// All that is inlined in a page.
#[derive(Clone)]
pub struct Inlined {
    pub style: String,
    pub head_script: String,
    /// The page's contents place it. It is here for its hash.
    pub early_script: String,
    /// They come last, so that the first paint does not wait for them to be checked.
    pub modules: Vec<String>,
}

#[component]
pub fn Document(
    lang: &'static str,
    paths: Paths,
    inlined: Inlined,
    contents: Contents,
    /// The links to this page in each language, for search engines.
    alternates: AnyView,
    /// The footer's list of languages.
    languages: AnyView,
    /// Only a release has a version, and with it a Content-Security-Policy and offline use, which hinder development.
    version: Option<String>,
) -> impl IntoView {
    let Paths { root, language_folder, app, coach } = paths;
    let Contents { title, description, head, main, footer, data } = contents;
    let release = version.map(|version| {
        view! {
            <meta http-equiv="Content-Security-Policy" content=policy(&inlined) />
            <meta name="release" content=version />
        }
    });
    let theme_colours = THEME_COLOURS.map(|(theme, colour)| {
        leptos::html::meta()
            .name("theme-color")
            .attr("media", format!("(prefers-color-scheme: {theme})"))
            .content(colour)
    });
    let block = |(id, text): (&'static str, String)| view! { <script type="text/plain" id=id inner_html=text></script> };
    let module = |script: String| view! { <script type="module" inner_html=script></script> };
    view! {
        <!DOCTYPE html>
        <html lang=lang>
            <head>
                <meta charset="utf-8" />
                <meta name="viewport" content="width=device-width, initial-scale=1" />
                <title>{title}</title>
                {alternates}
                <meta name="description" content=description />
                {head}
                {release}
                <link rel="modulepreload" href=format!("{root}{app}.js") />
                <meta name="game-root" content=root.clone() />
                <meta name="language-folder" content=language_folder.clone() />
                <meta name="app" content=app.clone() />
                <meta name="coach" content=coach />
                <meta name="seed" content="" />
                {theme_colours}
                <script inner_html=inlined.head_script></script>
                <link rel="icon" href=format!("{root}{ICON}") type="image/svg+xml" />
                <link rel="apple-touch-icon" href=format!("{root}apple-touch-icon.png") />
                <link rel="manifest" href=format!("{root}{language_folder}{MANIFEST}") />
                // This element follows the board, so the browser paints nothing until the board is there.
                <link rel="expect" href="#board-keys" blocking="render" />
                <style inner_html=inlined.style></style>
            </head>
            <body>
                <main>{main}</main>
                <footer class="stack small">{footer} {languages}</footer>
                {data.into_iter().map(block).collect_view()}
                {inlined.modules.into_iter().map(module).collect_view()}
            </body>
        </html>
    }
}

fn policy(Inlined { style, head_script, early_script, modules }: &Inlined) -> String {
    let allow = |inline: &String| format!("'sha256-{}'", sha256(inline));
    let scripts = Vec::from_iter([head_script, early_script].into_iter().chain(modules).map(allow)).join(" ");
    format!(
        "default-src 'none'; script-src 'self' 'wasm-unsafe-eval' {scripts}; style-src {}; img-src 'self'; \
         connect-src 'self'; worker-src 'self'; manifest-src 'self'; base-uri 'none'; form-action 'none'",
        allow(style)
    )
}
