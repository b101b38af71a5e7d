//! The site in one language: its pages, its manifest and its coach's worker.

use std::collections::BTreeMap;
use std::env;

use anyhow::Result;
use course::Course;
use languages::{Cldr, Language};
use leptos::prelude::*;
use regex::Regex;
use serde_json::{Value, json};
use twenty48::scripts;

use crate::document::{Document, ICON, Inlined, MANIFEST, Paths, THEME_COLOURS};
use crate::pages::{Context, EarlyInput, PAGES, Page, SHARED_STYLES};
use crate::stage::Stage;
use crate::switcher::{self, Alternates, LanguageList};
use crate::wasm::{Coach, publish_app};
use crate::words::t;
use crate::{inline, opening};

/// What every language is built from.
pub struct Materials {
    pub languages: Vec<Language>,
    /// The published name of each page's binary.
    pub apps: BTreeMap<&'static str, String>,
    pub coach: Coach,
    opening: String,
    course: Course,
    /// The site's address with a final slash, if it is known.
    pub site_url: Option<String>,
    /// The script with which `scripts/dev` reloads a page.
    reloader: Option<String>,
}

impl Materials {
    pub fn gather(stage: &Stage, languages: Vec<Language>) -> Result<Self> {
        let of_trunk = String::from_utf8(stage.take("index.html")?)?;
        let reloader = Regex::new("(?s)<script[^>]*>(.*)</script>")?.captures(&of_trunk);
        Ok(Self {
            apps: PAGES
                .iter()
                .map(|page| Ok((page.app, publish_app(stage, page.app)?)))
                .collect::<Result<_>>()?,
            coach: Coach::publish(stage, &languages)?,
            languages,
            opening: opening::wasm_in_base64()?,
            course: Course::shipped()?,
            site_url: env::var("SITE_URL").ok().map(|url| format!("{}/", url.trim_end_matches('/'))),
            reloader: reloader.map(|script| script[1].into()),
        })
    }
}

/// Returns the path and the text of each of a language's files. Only a release has a version.
pub fn files(
    language: &Language,
    materials: &Materials,
    version: Option<&str>,
) -> Result<Vec<(String, String)>> {
    twenty48::use_language(
        &catalogue::pack(&language.text(&language.file_names())),
        Cldr::new(language.tag)?,
    );
    let folder = language.folder();
    let mut files = vec![
        (format!("{folder}{MANIFEST}"), manifest(language).to_string()),
        (materials.coach.worker(language), materials.coach.worker_script(language)?),
    ];
    for page in PAGES {
        files.push((format!("{folder}{}index.html", page.path), html(page, language, materials, version)?));
    }
    Ok(files)
}

/// Returns the way from a folder to the site's root.
fn root_from(folder: &str) -> String {
    match folder.matches('/').count() {
        0 => "./".into(),
        depth => "../".repeat(depth),
    }
}

fn html(page: &Page, language: &Language, materials: &Materials, version: Option<&str>) -> Result<String> {
    let Materials { languages, apps, coach, course, .. } = materials;
    let root = root_from(&(language.folder() + page.path));
    let site_url = materials.site_url.as_ref().unwrap_or(&root);
    let inlined = inlined(page, language, materials)?;
    let paths = Paths {
        root: root.clone(),
        language_folder: language.folder(),
        app: apps[page.app].clone(),
        coach: coach.worker(language),
    };
    Owner::new().with(|| {
        let early_script = &inlined.early_script;
        let mut contents = (page.contents)(&Context { language, site_url, course, early_script });
        contents.data.push((scripts::LANGUAGE_OPTIONS, switcher::options(language, languages)));
        contents.data.push((scripts::CATALOGUE, catalogue::pack(&language.text(page.words))));
        contents.data.iter().try_for_each(|(id, text)| inline::check_data(id, text))?;
        let alternates = view! { <Alternates languages site_url path=page.path /> }.into_any();
        let languages = view! { <LanguageList language languages root=&root path=page.path /> }.into_any();
        let version = version.map(String::from);
        Ok(inline::html(|| {
            view! { <Document lang=language.tag paths inlined contents alternates languages version /> }
        }))
    })
}

fn inlined(page: &Page, language: &Language, materials: &Materials) -> Result<Inlined> {
    let early = |wasm: Option<&str>| {
        let opening = wasm.map(|wasm| json!({ "wasm": wasm, "address": opening::ADDRESS }));
        inline::script("early-play", &[("INPUT", twenty48::game::early_input()), ("OPENING", json!(opening))])
    };
    let modules =
        [inline::script("languages", &[])?, inline::script("loader", &[("WORDS", loader_words(language))])?];
    Ok(Inlined {
        style: inline::style(SHARED_STYLES.iter().chain(page.styles).copied())?,
        head_script: inline::script("head", &[("STORED", scripts::stored())])?,
        early_script: match page.early_input {
            EarlyInput::Played => early(Some(&materials.opening))?,
            EarlyInput::Waits => early(None)?,
            EarlyInput::Unneeded => String::new(),
        },
        modules: modules.into_iter().chain(materials.reloader.clone()).collect(),
    })
}

/// The loader fills in `$path` itself.
fn loader_words(language: &Language) -> Value {
    json!({
        "slow": t!(language, loader_slow),
        "stalled": t!(language, loader_stalled),
        "crashed": t!(language, loader_crashed),
        "failed": t!(language, loader_failed),
        "fromFile": t!(language, loader_from_file),
        "noSlash": t!(language, loader_no_slash, path = "$path"),
        "noWasm": t!(language, loader_no_wasm),
        "tooOld": t!(language, loader_too_old),
        "tooOldOrDamaged": t!(language, loader_too_old_or_damaged),
        "offline": t!(language, loader_offline),
    })
}

/// All languages install as one app, which opens in the language that the player has chosen.
fn manifest(language: &Language) -> Value {
    let (root, [(_, background), _]) = (root_from(&language.folder()), THEME_COLOURS);
    json!({
        "name": t!(language, site_name),
        "short_name": t!(language, site_name),
        "description": t!(language, app_description),
        // An `id` is read from the origin, which a site under a sub-path shares. Without one, this is the id.
        "start_url": root,
        "scope": root,
        "lang": language.tag,
        "display": "standalone",
        "background_color": background,
        "theme_color": background,
        "icons": [
            { "src": format!("{root}{ICON}"), "sizes": "any", "type": "image/svg+xml" },
            { "src": format!("{root}icon-192.png"), "sizes": "192x192", "type": "image/png" },
            { "src": format!("{root}icon-512.png"), "sizes": "512x512", "type": "image/png" },
            { "src": format!("{root}icon-maskable.png"), "sizes": "512x512", "type": "image/png", "purpose": "maskable" },
        ],
    })
}
