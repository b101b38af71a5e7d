//! Trunk's last step: renders the pages in each language, names files by content, and writes the
//! service worker.

mod edition;
mod opening;
mod page;
mod stage;
mod switcher;
mod wasm;
mod words;

use std::collections::BTreeMap;
use std::env;

use anyhow::{Context, Result, ensure};
use languages::Language;

use crate::edition::{Edition, ICON, MANIFEST, Materials, PAGES};
use crate::page::fill;
use crate::stage::{Stage, hash, sha256, source};

/// The pages of the made-up language go here, for the browser tests. They are no part of the site.
const TEST_LANGUAGE: &str = "target/test-language";

fn main() -> Result<()> {
    let stage = Stage::new(env::var("TRUNK_STAGING_DIR").context("this is run by Trunk: use scripts/build")?);
    let release = env::var("TRUNK_PROFILE").as_deref() == Ok("release");

    let (languages, made_up) = (Language::all()?, Language::made_up()?);
    for language in &languages {
        let faults = language.faults()?;
        ensure!(faults.is_empty(), "{}", faults.join("\n"));
    }
    let materials = Materials::gather(&stage, &languages)?;
    let editions: Vec<Edition> =
        languages.iter().map(|language| Edition::new(language, &materials)).collect::<Result<_>>()?;

    // The version must change with any byte that is kept offline, and the pages must carry it.
    let service_worker = source("src/scripts/service-worker.js")?;
    let mut parts = vec![service_worker.clone(), String::from_utf8(stage.read(ICON)?)?];
    for edition in &editions {
        parts.extend(edition.files(release.then_some(""))?.into_iter().map(|(_, text)| text));
    }
    let version = hash(&parts);

    let put = |edition: &Edition, stage: &Stage| {
        edition.files(release.then_some(&version))?.iter().try_for_each(|(path, text)| stage.put(path, text))
    };
    editions.iter().try_for_each(|edition| put(edition, &stage))?;
    if release {
        put(&Edition::new(&made_up, &materials)?, &Stage::emptied(TEST_LANGUAGE)?)?;
        let list = offline_list(&stage, &version, &languages, &materials)?;
        stage.put("sw.js", fill(&service_worker, "build", &list.to_string())?)?;
    }
    Ok(())
}

/// Returns what the service worker must know of this build.
fn offline_list(
    stage: &Stage,
    version: &str,
    languages: &[Language],
    materials: &Materials,
) -> Result<serde_json::Value> {
    let Materials { game_app, replay_app, coach, .. } = materials;
    let of_apps =
        [game_app, replay_app].into_iter().flat_map(|app| ["js", "wasm"].map(|kind| format!("{app}.{kind}")));
    let files = Vec::from_iter(of_apps.chain([ICON.into()]));
    let workers =
        BTreeMap::from_iter(languages.iter().map(|language| (language.folder(), coach.worker(language))));
    let manifests = Vec::from_iter(workers.keys().map(|folder| format!("{folder}{MANIFEST}")));

    let summed =
        files.iter().chain(&manifests).chain(workers.values()).chain(&coach.files).chain(&coach.tables);
    let sums: BTreeMap<&String, String> =
        summed.map(|path| Ok((path, sha256(stage.read(path)?)))).collect::<Result<_>>()?;
    Ok(serde_json::json!({
        "version": version,
        "pages": PAGES,
        "files": files,
        "workers": workers,
        "coach": coach.files,
        "tables": coach.tables,
        "sums": sums,
    }))
}
