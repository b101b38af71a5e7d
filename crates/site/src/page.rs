//! One HTML page. Styles and scripts are inlined, so that the first paint needs one request.

use anyhow::{Result, anyhow, bail, ensure};
use leptos::prelude::*;
use regex::Regex;

use crate::stage::{minified, sha256, source};

const HEAD_SLOT: &str = r#"<meta name="generated" content="{{head}}">"#;
const EARLY_SLOT: &str = r#"<meta name="generated" content="{{early}}">"#;
const BODY_END: &str = "</body>";

/// What the pages of one language share.
pub struct Frame {
    /// The language's folder, from the site's root.
    pub folder: String,
    /// The path of the coach's worker.
    pub coach: String,
    pub loader: String,
    /// The element that holds the loader's messages.
    pub loader_words: String,
}

impl Frame {
    /// Returns the way to the site's root from the page at `path`.
    pub fn root(&self, path: &str) -> String {
        match self.folder.matches('/').count() + path.matches('/').count() {
            0 => "./".into(),
            depth => "../".repeat(depth),
        }
    }
}

pub struct Page {
    /// Its folder, from that of its language.
    pub path: &'static str,
    pub html: String,
    /// The name of its script and its wasm, without the extension.
    pub app: String,
    pub styles: Vec<&'static str>,
    /// The script that runs as soon as the board is in the page, before it is painted.
    pub early_script: String,
    /// The element that holds the messages for its wasm.
    pub app_words: String,
}

/// Puts `value` in place of `{{name}}`.
pub fn fill(template: &str, name: &str, value: &str) -> Result<String> {
    let slot = format!("{{{{{name}}}}}");
    ensure!(template.contains(&slot), "a template has no {slot}");
    Ok(template.replace(&slot, value))
}

pub fn render<V: IntoView>(view: impl FnOnce() -> V) -> String {
    // The markers are for hydration, which is not used.
    Owner::new().with(|| view().to_html()).replace("<!>", "").replace("<!--<() />-->", "")
}

fn allow(inline: &str) -> String {
    format!("'sha256-{}'", sha256(inline))
}

impl Page {
    /// Only a release has a version, and with it a Content-Security-Policy and offline use, which hinder development.
    pub fn finish(&self, frame: &Frame, version: Option<&str>) -> Result<String> {
        let sheets = self.styles.iter().map(|name| source(&format!("style/{name}.css")));
        let css = sheets.collect::<Result<String>>()?;
        let css = minifier::css::minify(&css)
            .map_err(|error| anyhow!("minifying the styles: {error}"))?
            .to_string();
        // Outside `calc()` the minifier removes the spaces around a plus, which breaks the sum.
        if let Some(sum) = Regex::new(r"(px|em|v[a-z]+|[%)])\+(\d|var|\()[\w.]*")?.find(&css) {
            bail!("a sum in the styles needs its own calc(), near {}", sum.as_str());
        }
        // It also removes the space after `and` in a nested rule, which then never applies.
        ensure!(
            !css.contains("and("),
            "a nested rule in the styles has an `and`, so it must be the outer one"
        );
        let head_script = minified(&source("src/scripts/head.js")?);
        let early_script = minified(&self.early_script);
        let switching = minified(&source("src/scripts/languages.js")?);
        let root = frame.root(self.path);
        let Self { app, app_words, .. } = self;
        let Frame { folder, coach, loader, loader_words } = frame;

        let mut head = Vec::new();
        if let Some(version) = version {
            let script =
                [&head_script, &early_script, &switching, loader].map(|script| allow(script)).join(" ");
            let style = allow(&css);
            head.push(format!(
                "<meta http-equiv=\"Content-Security-Policy\" content=\"default-src 'none'; \
                 script-src 'self' 'wasm-unsafe-eval' {script}; style-src {style}; img-src 'self'; \
                 connect-src 'self'; worker-src 'self'; manifest-src 'self'; base-uri 'none'; form-action 'none'\">"
            ));
            head.push(format!(r#"<meta name="release" content="{version}">"#));
        }
        head.extend([
            format!(r#"<link rel="modulepreload" href="{root}{app}.js">"#),
            format!(r#"<meta name="game-root" content="{root}">"#),
            format!(r#"<meta name="language-folder" content="{folder}">"#),
            format!(r#"<meta name="app" content="{app}">"#),
            format!(r#"<meta name="coach" content="{coach}">"#),
            r#"<meta name="seed" content="">"#.into(),
            r##"<meta name="theme-color" media="(prefers-color-scheme: light)" content="#f8f1e6">"##.into(),
            r##"<meta name="theme-color" media="(prefers-color-scheme: dark)" content="#191412">"##.into(),
            format!("<script>{head_script}</script>"),
            format!(r#"<link rel="icon" href="{root}icon.svg" type="image/svg+xml">"#),
            format!(r#"<link rel="apple-touch-icon" href="{root}apple-touch-icon.png">"#),
            format!(r#"<link rel="manifest" href="{root}{folder}manifest.webmanifest">"#),
            // This element follows the board, so the browser paints nothing until the board is there.
            r##"<link rel="expect" href="#board-keys" blocking="render">"##.into(),
            format!("<style>{css}</style>"),
        ]);
        for place in [HEAD_SLOT, EARLY_SLOT, BODY_END] {
            ensure!(self.html.contains(place), "a page has no {place}");
        }
        let for_the_build = |line: &str| line.starts_with("<!--") || line.starts_with("<link data-trunk");
        let lines = self.html.lines().map(str::trim).filter(|line| !line.is_empty() && !for_the_build(line));
        // The loader comes last, so that the first paint does not wait for it to be checked.
        let modules =
            [&switching, loader].map(|script| format!(r#"<script type="module">{script}</script>"#)).concat();
        let end = format!("{app_words}{loader_words}{modules}{BODY_END}");
        let html = lines.collect::<Vec<_>>().join("\n").replace(BODY_END, &end);
        Ok(html
            .replace(EARLY_SLOT, &format!("<script>{early_script}</script>"))
            .replace(HEAD_SLOT, &head.join("\n")))
    }
}
