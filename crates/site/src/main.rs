//! Trunk's last step: renders the pages in each language, names files by content, and writes the
//! service worker. `pages.rs` is the place to start.

// Leptos gives each view a deeply nested type.
#![recursion_limit = "256"]

mod document;
mod edition;
mod inline;
mod not_found;
mod opening;
mod pages;
mod reorder;
mod shrink;
mod stage;
mod switcher;
mod wasm;
mod words;

use std::collections::BTreeMap;
use std::env;

use anyhow::{Context, Result, ensure};
use languages::Language;
use serde_json::json;

use crate::document::{ICON, MANIFEST};
use crate::edition::Materials;
use crate::pages::PAGES;
use crate::stage::{Stage, hash, is_release, sha256, source};

/// The pages of the made-up language go here, for the browser tests. They are no part of the site.
const TEST_LANGUAGE: &str = "target/test-language";

fn main() -> Result<()> {
    let stage = Stage::new(env::var("TRUNK_STAGING_DIR").context("this is run by Trunk: use scripts/build")?);
    let languages = Language::all()?;
    for language in &languages {
        let faults = language.faults()?;
        ensure!(faults.is_empty(), "{}", faults.join("\n"));
    }
    let materials = Materials::gather(&stage, languages)?;
    let version = is_release().then(|| version(&stage, &materials)).transpose()?;

    let put = |language: &Language, stage: &Stage| {
        let files = edition::files(language, &materials, version.as_deref())?;
        files.iter().try_for_each(|(path, text)| stage.put(path, text))
    };
    materials.languages.iter().try_for_each(|language| put(language, &stage))?;
    stage.put("404.html", not_found::html(&materials.languages, materials.site_url.as_deref())?)?;
    if let Some(version) = &version {
        put(&Language::made_up()?, &Stage::emptied(TEST_LANGUAGE)?)?;
        stage.put("sw.js", service_worker(&stage, version, &materials)?)?;
    }
    Ok(())
}

/// The version must change with any byte that is kept offline, and the pages must carry it.
fn version(stage: &Stage, materials: &Materials) -> Result<String> {
    let mut parts = vec![source("src/scripts/service-worker.js")?, String::from_utf8(stage.read(ICON)?)?];
    for language in &materials.languages {
        parts.extend(edition::files(language, materials, Some(""))?.into_iter().map(|(_, text)| text));
    }
    Ok(hash(&parts))
}

fn service_worker(stage: &Stage, version: &str, materials: &Materials) -> Result<String> {
    let Materials { languages, apps, coach, .. } = materials;
    let of_apps = apps.values().flat_map(|app| ["js", "wasm"].map(|kind| format!("{app}.{kind}")));
    let files = Vec::from_iter(of_apps.chain([ICON.into()]));
    let workers =
        BTreeMap::from_iter(languages.iter().map(|language| (language.folder(), coach.worker(language))));
    let manifests = Vec::from_iter(workers.keys().map(|folder| format!("{folder}{MANIFEST}")));

    let summed =
        files.iter().chain(&manifests).chain(workers.values()).chain(&coach.files).chain([&coach.table]);
    let sums: BTreeMap<&String, String> =
        summed.map(|path| Ok((path, sha256(stage.read(path)?)))).collect::<Result<_>>()?;
    let build = json!({
        "version": version,
        "pages": Vec::from_iter(PAGES.iter().map(|page| page.path)),
        "apps": Vec::from_iter(apps.keys()),
        "manifest": MANIFEST,
        "files": files,
        "workers": workers,
        "coach": coach.files,
        "table": coach.table,
        "sums": sums,
    });
    inline::script("service-worker", &[("BUILD", build), ("CACHES", twenty48::scripts::caches())])
}
