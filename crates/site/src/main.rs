//! Trunk's last step: renders the pages, names files by content, and writes the service worker.

mod opening;
mod page;
mod stage;

use std::collections::BTreeMap;
use std::{env, fs};

use anyhow::{Context, Result};
use coach::Endgame;
use leptos::prelude::*;
use twenty48::guide::Guide;

use crate::page::{Build, Page, fill, render};
use crate::stage::{Stage, hash, minified, sha256, source};

const GAME_STYLES: &[&str] = &[
    "theme",
    "buttons",
    "scoreboard",
    "board",
    "values",
    "tiles",
    "miniature",
    "notices",
    "toolbar",
    "controls",
    "messages",
    "panels",
    "dialog",
    "game",
    "guide",
];
const REPLAY_STYLES: &[&str] = &[
    "theme",
    "buttons",
    "scoreboard",
    "board",
    "values",
    "tiles",
    "miniature",
    "notices",
    "review",
    "chart",
    "editor",
    "replay",
];
/// The files of `public/` that the pages use. The rest serve installers and link previews.
const OFFLINE_PUBLIC: [&str; 2] = ["icon.svg", "manifest.webmanifest"];

fn main() -> Result<()> {
    let stage = Stage::new(env::var("TRUNK_STAGING_DIR").context("this is run by Trunk: use scripts/build")?);
    let release = env::var("TRUNK_PROFILE").as_deref() == Ok("release");

    let site_url =
        env::var("SITE_URL").map(|url| format!("{}/", url.trim_end_matches('/'))).unwrap_or_default();
    let index = fill(&String::from_utf8(stage.take("index.html")?)?, "site-url", &site_url)?;
    let early_input = source("src/scripts/early-input.js")?;
    let pages = [
        Page {
            path: "",
            html: fill(
                &fill(&index, "shell", &render(twenty48::shell))?,
                "guide",
                &render(|| view! { <Guide /> }),
            )?,
            app: publish_app(&stage, "game")?,
            styles: GAME_STYLES,
            early_script: opening::script()? + &early_input,
        },
        Page {
            path: "replay/",
            html: fill(&source("replay.html")?, "shell", &render(twenty48::replay::shell))?,
            app: publish_app(&stage, "replay")?,
            styles: REPLAY_STYLES,
            early_script: early_input,
        },
    ];
    let (coach, tables) = publish_coach(&stage)?;

    // The version must change with any byte that is kept offline, and the pages must carry it.
    let mut build = Build { release, version: String::new(), coach: coach[0].clone() };
    let service_worker = source("src/scripts/service-worker.js")?;
    let mut parts = vec![service_worker.clone()];
    for page in &pages {
        parts.push(page.finish(&build)?);
    }
    for name in OFFLINE_PUBLIC {
        parts.push(source(&format!("public/{name}"))?);
    }
    build.version = hash(&parts);

    let mut files = OFFLINE_PUBLIC.map(String::from).to_vec();
    for page in &pages {
        stage.put(&format!("{}index.html", page.path), page.finish(&build)?)?;
        files.extend(["js", "wasm"].map(|kind| format!("{}.{kind}", page.app)));
    }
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

/// The script and the wasm that Trunk made for `name`.
fn take_wasm(stage: &Stage, name: &str) -> Result<(Vec<u8>, Vec<u8>)> {
    let glue = String::from_utf8(stage.take(&format!("{name}.js"))?)?;
    Ok((minified(&glue).into(), stage.take(&format!("{name}_bg.wasm"))?))
}

/// Gives a page's script and wasm one stem that names their content, and returns it.
fn publish_app(stage: &Stage, name: &str) -> Result<String> {
    let (glue, wasm) = take_wasm(stage, name)?;
    let stem = format!("{name}-{}", hash(&[&glue, &wasm]));
    stage.put(&format!("{stem}.js"), glue)?;
    stage.put(&format!("{stem}.wasm"), wasm)?;
    Ok(stem)
}

/// Puts the coach in a folder that names its content, and returns its paths: those that it needs
/// to start, the worker's first, and then its endgame tables.
fn publish_coach(stage: &Stage) -> Result<(Vec<String>, Vec<String>)> {
    let (glue, wasm) = take_wasm(stage, "coach-worker")?;
    let data = |name: String| {
        let bytes = fs::read(format!("crates/coach/{name}"))
            .with_context(|| format!("reading the coach's {name}"))?;
        anyhow::Ok((name, bytes))
    };
    let weights = data("weights.bin".into())?;
    let tables: Vec<(String, Vec<u8>)> =
        Endgame::ALL.iter().map(|endgame| data(endgame.file_name())).collect::<Result<_>>()?;
    let lengths: BTreeMap<&String, usize> =
        tables.iter().chain([&weights]).map(|(name, bytes)| (name, bytes.len())).collect();
    let worker = fill(&source("src/scripts/coach-worker.js")?, "lengths", &serde_json::to_string(&lengths)?)?;
    let files = [
        ("worker.js".into(), worker.into()),
        ("coach.js".into(), glue),
        ("coach.wasm".into(), wasm),
        weights,
    ];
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
