//! Trunk's last step: renders the pages, names files by content, and writes the service worker.

mod opening;
mod page;
mod stage;
mod words;

use std::collections::BTreeMap;
use std::{env, fs};

use anyhow::{Context, Result};
use coach::Endgame;
use course::Course;
use leptos::prelude::*;
use regex::Regex;
use twenty48::guide::Guide;

use crate::page::{Build, Page, fill, render};
use crate::stage::{Stage, hash, minified, sha256, source};
use crate::words::{Words, data_block};

/// Files in `style/`. Each page's own styles follow the shared ones, and so can override them.
const SHARED_STYLES: &[&str] =
    &["theme", "buttons", "scoreboard", "board", "values", "tiles", "miniature", "notices", "print"];
const GAME_STYLES: &[&str] =
    &["toolbar", "controls", "messages", "panels", "share", "dialog", "celebration", "game", "guide"];
const REPLAY_STYLES: &[&str] = &["marker", "review", "chart", "editor", "replay", "summary", "games"];
const LEARN_STYLES: &[&str] = &["marker", "controls", "learn", "task"];
/// The files of `public/` that the pages use. The rest serve installers and link previews.
const OFFLINE_PUBLIC: [&str; 2] = ["icon.svg", MANIFEST];
const MANIFEST: &str = "manifest.webmanifest";

fn main() -> Result<()> {
    let stage = Stage::new(env::var("TRUNK_STAGING_DIR").context("this is run by Trunk: use scripts/build")?);
    let release = env::var("TRUNK_PROFILE").as_deref() == Ok("release");

    let words = Words::read(&["common", "study", "replay", "learn", "site"])?;
    stage.put(MANIFEST, words.fill_json(&source(&format!("public/{MANIFEST}"))?)?)?;
    let pages = pages(&stage, &words)?;
    let (coach, tables) = publish_coach(&stage)?;

    // The version must change with any byte that is kept offline, and the pages must carry it.
    let loader = minified(&source("src/scripts/loader.js")?);
    let loader_words = words.for_the_loader(&loader)?;
    let mut build = Build { release, version: String::new(), coach: coach[0].clone(), loader, loader_words };
    let service_worker = source("src/scripts/service-worker.js")?;
    let mut parts = vec![service_worker.clone()];
    for page in &pages {
        parts.push(page.finish(&build)?);
    }
    for name in OFFLINE_PUBLIC {
        parts.push(String::from_utf8(stage.read(name)?)?);
    }
    build.version = hash(&parts);

    let mut files = OFFLINE_PUBLIC.map(String::from).to_vec();
    for page in &pages {
        stage.put(&format!("{}index.html", page.path), page.finish(&build)?)?;
        files.extend(["js", "wasm"].map(|kind| format!("{}.{kind}", page.app)));
    }
    files.sort();
    files.dedup();
    if release {
        let pages = pages.map(|page| page.path);
        let sum = |path: &String| Ok((path.clone(), sha256(stage.read(path)?)));
        let sums: BTreeMap<String, String> =
            files.iter().chain(&coach).chain(&tables).map(sum).collect::<Result<_>>()?;
        let list = serde_json::json!({ "version": build.version, "pages": pages, "files": files, "coach": coach, "tables": tables, "sums": sums });
        stage.put("sw.js", fill(&service_worker, "build", &list.to_string())?)?;
    }
    Ok(())
}

fn pages(stage: &Stage, words: &Words) -> Result<[Page; 3]> {
    let site_url =
        env::var("SITE_URL").map(|url| format!("{}/", url.trim_end_matches('/'))).unwrap_or_default();
    let game = words.fill_html(&String::from_utf8(stage.take("index.html")?)?)?;
    // `scripts/dev` has Trunk add a script that reloads the page, and Trunk knows only the game's page.
    let reloader = Regex::new("(?s)<script.*</script>")?.find(&game).map_or("", |script| script.as_str());
    let read =
        |name| anyhow::Ok(words.fill_html(&source(name)?)?.replace("</body>", &format!("{reloader}</body>")));
    let (replay, learn) = (read("replay.html")?, read("learn.html")?);

    let game = fill(&game, "site-url", &site_url)?;
    let game = fill(&game, "shell", &render(twenty48::shell))?;
    let game = fill(&game, "guide", &render(|| view! { <Guide /> }))?;
    let replay = fill(&replay, "shell", &render(twenty48::replay::shell))?;
    let replay = fill(&replay, "mode-keys", &render(twenty48::replay::mode_keys))?;
    let course = Course::shipped()?;
    let learn = fill(&learn, "course", &data_block("course", &course.to_text())?)?;
    let learn = fill(&learn, "shell", &render(|| twenty48::learn::shell(course)))?;
    let shared_app = publish_app(stage, "replay")?;
    let early_play = source("src/scripts/early-play.js")?;
    Ok([
        Page {
            path: "",
            html: game,
            app: publish_app(stage, "game")?,
            styles: [SHARED_STYLES, GAME_STYLES].concat(),
            early_script: fill(&early_play, "wasm", &opening::wasm_in_base64()?)?,
            app_words: Words::read(&["common", "game"])?.for_the_app()?,
        },
        Page {
            path: "learn/",
            html: learn,
            app: shared_app.clone(),
            styles: [SHARED_STYLES, LEARN_STYLES].concat(),
            early_script: String::new(),
            app_words: Words::read(&["common", "study", "learn", "lessons", "coach"])?.for_the_app()?,
        },
        // The service worker takes a cache that holds the last page for whole, and older releases ended with this one.
        Page {
            path: "replay/",
            html: replay,
            app: shared_app,
            styles: [SHARED_STYLES, REPLAY_STYLES].concat(),
            early_script: fill(&early_play, "wasm", "")?,
            app_words: Words::read(&["common", "study", "replay", "coach"])?.for_the_app()?,
        },
    ])
}

/// Returns the script and the wasm that Trunk made for `name`.
fn take_wasm(stage: &Stage, name: &str) -> Result<(Vec<u8>, Vec<u8>)> {
    let glue = String::from_utf8(stage.take(&format!("{name}.js"))?)?;
    Ok((minified(&glue).into(), stage.take(&format!("{name}_bg.wasm"))?))
}

/// Names a page's script and wasm after their content, and returns that name without its extension.
fn publish_app(stage: &Stage, name: &str) -> Result<String> {
    let (glue, wasm) = take_wasm(stage, name)?;
    let stem = format!("{name}-{}", hash(&[&glue, &wasm]));
    stage.put(&format!("{stem}.js"), glue)?;
    stage.put(&format!("{stem}.wasm"), wasm)?;
    Ok(stem)
}

/// Puts the coach in a folder that is named after its content. Returns the paths that the coach needs
/// to start, with the worker's script first, and the paths of the endgame tables.
fn publish_coach(stage: &Stage) -> Result<(Vec<String>, Vec<String>)> {
    let (glue, wasm) = take_wasm(stage, "coach-worker")?;
    let data = |name: String| {
        let bytes = fs::read(format!("crates/coach/{name}"))
            .with_context(|| format!("reading the coach's {name}"))?;
        anyhow::Ok((name, bytes))
    };
    let (wasm, weights) = (("coach.wasm".to_owned(), wasm), data("weights.bin".into())?);
    let tables: Vec<(String, Vec<u8>)> =
        Endgame::ALL.iter().map(|endgame| data(endgame.file_name())).collect::<Result<_>>()?;
    let lengths: BTreeMap<&String, usize> =
        tables.iter().chain([&wasm, &weights]).map(|(name, bytes)| (name, bytes.len())).collect();
    let worker = fill(&source("src/scripts/coach-worker.js")?, "lengths", &serde_json::to_string(&lengths)?)?;
    let files = [("worker.js".into(), worker.into()), ("coach.js".into(), glue), wasm, weights];
    let folder =
        format!("coach-{}", hash(&Vec::from_iter(files.iter().chain(&tables).map(|(_, bytes)| bytes))));
    let put = |(name, bytes): (String, Vec<u8>)| {
        let path = format!("{folder}/{name}");
        stage.put(&path, bytes).map(|()| path)
    };
    Ok((
        files.into_iter().map(put).collect::<Result<_>>()?,
        tables.into_iter().map(put).collect::<Result<_>>()?,
    ))
}
