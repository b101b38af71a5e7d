//! The site in one language: its three pages, its manifest and its coach's worker.

use std::env;

use anyhow::Result;
use course::Course;
use languages::{Cldr, Language};
use leptos::prelude::*;
use regex::Regex;
use twenty48::guide::Guide;

use crate::opening;
use crate::page::{Frame, Page, fill, render};
use crate::stage::{Stage, minified, source};
use crate::switcher::Switcher;
use crate::wasm::{Coach, publish_app};
use crate::words::{Words, data_block};

/// Files in `style/`. Each page's own styles follow the shared ones, and so can override them.
const SHARED_STYLES: &[&str] = &[
    "theme",
    "buttons",
    "scoreboard",
    "board",
    "values",
    "tiles",
    "miniature",
    "notices",
    "languages",
    "print",
];
const GAME_STYLES: &[&str] =
    &["toolbar", "controls", "messages", "panels", "share", "dialog", "celebration", "game", "guide"];
const REPLAY_STYLES: &[&str] = &["marker", "review", "chart", "editor", "replay", "summary", "games"];
const LEARN_STYLES: &[&str] = &["marker", "controls", "learn", "task"];

/// The service worker takes a cache that holds the last page for whole, and older releases ended with this one.
pub const PAGES: [&str; 3] = ["", "learn/", "replay/"];
/// The pages use these two files of `public/`. The rest serve installers and link previews.
pub const ICON: &str = "icon.svg";
pub const MANIFEST: &str = "manifest.webmanifest";

/// What every language is built from.
pub struct Materials {
    pub game_app: String,
    pub replay_app: String,
    pub coach: Coach,
    /// The HTML of each of [`PAGES`], with its slots.
    templates: [String; 3],
    opening: String,
    course: Course,
    switcher: Switcher,
    /// The site's address with a final slash, if it is known.
    site_url: Option<String>,
}

impl Materials {
    pub fn gather(stage: &Stage, languages: &[Language]) -> Result<Self> {
        let game = String::from_utf8(stage.take("index.html")?)?;
        // `scripts/dev` has Trunk add a script that reloads the page, and Trunk knows only the game's page.
        let reloader = Regex::new("(?s)<script.*</script>")?.find(&game).map_or("", |script| script.as_str());
        let read = |name| anyhow::Ok(source(name)?.replace("</body>", &format!("{reloader}</body>")));
        let (learn, replay) = (read("learn.html")?, read("replay.html")?);
        Ok(Self {
            game_app: publish_app(stage, "game")?,
            replay_app: publish_app(stage, "replay")?,
            coach: Coach::publish(stage, languages)?,
            templates: [game, learn, replay],
            opening: opening::wasm_in_base64()?,
            course: Course::shipped()?,
            switcher: Switcher::new(languages),
            site_url: env::var("SITE_URL").ok().map(|url| format!("{}/", url.trim_end_matches('/'))),
        })
    }
}

pub struct Edition {
    frame: Frame,
    pages: [Page; 3],
    manifest: String,
    worker: String,
}

impl Edition {
    pub fn new(language: &Language, materials: &Materials) -> Result<Self> {
        let words = Words::read(language, &language.file_names());
        twenty48::use_language(language.text(&language.file_names()), Cldr::new(language.tag)?);

        let loader = minified(&source("src/scripts/loader.js")?);
        let frame = Frame {
            folder: language.folder(),
            coach: materials.coach.worker(language),
            loader_words: words.for_the_loader(&loader)?,
            loader,
        };
        let manifest =
            fill(&words.fill_json(&source(&format!("public/{MANIFEST}"))?)?, "root", &frame.root(""))?;
        Ok(Self {
            pages: pages(language, &words, &frame, materials)?,
            manifest: fill(&manifest, "language", language.tag)?,
            worker: materials.coach.worker_script(language)?,
            frame,
        })
    }

    /// Returns each file's path and text. Only a release has a version.
    pub fn files(&self, version: Option<&str>) -> Result<Vec<(String, String)>> {
        let Frame { folder, coach, .. } = &self.frame;
        let mut files = vec![
            (format!("{folder}{MANIFEST}"), self.manifest.clone()),
            (coach.clone(), self.worker.clone()),
        ];
        for page in &self.pages {
            files.push((format!("{folder}{}index.html", page.path), page.finish(&self.frame, version)?));
        }
        Ok(files)
    }
}

fn pages(language: &Language, words: &Words, frame: &Frame, materials: &Materials) -> Result<[Page; 3]> {
    let Materials { templates, course, switcher, site_url, .. } = materials;
    let [game, learn, replay] = [0, 1, 2].map(|at| {
        let (path, root) = (PAGES[at], frame.root(PAGES[at]));
        let html = fill(&words.fill_html(&templates[at])?, "language", language.tag)?;
        let alternates = switcher.alternates(site_url.as_ref().unwrap_or(&root), path);
        let html = html.replacen("</title>", &format!("</title>{alternates}"), 1);
        fill(&html, "languages", &switcher.footer(language, &root, path))
    });
    let game = fill(&game?, "site-url", site_url.as_ref().unwrap_or(&frame.root("")))?;
    let game =
        fill(&game, "language-buttons", &data_block("language-buttons", &switcher.buttons(language))?)?;
    let game = fill(&game, "shell", &render(twenty48::shell))?;
    let learn = fill(&learn?, "course", &data_block("course", &course.to_text())?)?;
    let replay = fill(&replay?, "shell", &render(twenty48::replay::shell))?;
    let early_play = source("src/scripts/early-play.js")?;
    Ok([
        Page {
            path: PAGES[0],
            html: fill(&game, "guide", &render(|| view! { <Guide /> }))?,
            app: materials.game_app.clone(),
            styles: [SHARED_STYLES, GAME_STYLES].concat(),
            early_script: fill(&early_play, "wasm", &materials.opening)?,
            app_words: Words::read(language, &["common", "game"]).for_the_app()?,
        },
        Page {
            path: PAGES[1],
            html: fill(&learn, "shell", &render(|| twenty48::learn::shell(course.clone())))?,
            app: materials.replay_app.clone(),
            styles: [SHARED_STYLES, LEARN_STYLES].concat(),
            early_script: String::new(),
            app_words: Words::read(language, &["common", "study", "learn", "lessons", "coach"])
                .for_the_app()?,
        },
        Page {
            path: PAGES[2],
            html: fill(&replay, "mode-keys", &render(twenty48::replay::mode_keys))?,
            app: materials.replay_app.clone(),
            styles: [SHARED_STYLES, REPLAY_STYLES].concat(),
            early_script: fill(&early_play, "wasm", "")?,
            app_words: Words::read(language, &["common", "study", "replay", "coach"]).for_the_app()?,
        },
    ])
}
