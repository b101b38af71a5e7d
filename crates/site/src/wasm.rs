//! Publishes the pages' wasm and the coach under names that come from their content.

use std::collections::BTreeMap;
use std::fs;

use anyhow::{Context, Result};
use languages::Language;
use serde_json::json;
use solver::endgame::Table;
use solver::weights;
use twenty48::scripts;

use crate::inline;
use crate::shrink::shrink;
use crate::stage::{Stage, hash, is_release};

/// Returns the script that Trunk made for the wasm of `name`.
fn take_script(stage: &Stage, name: &str) -> Result<String> {
    Ok(String::from_utf8(stage.take(&format!("{name}.js"))?)?)
}

/// Names a page's script and wasm after their content, and returns that name without its extension.
pub fn publish_app(stage: &Stage, name: &str) -> Result<String> {
    let (mut glue, file) = (take_script(stage, name)?, format!("{name}_bg.wasm"));
    if is_release() {
        glue = shrink(&stage.path(&file), name, &glue)?;
    }
    let (glue, wasm) = (inline::minified(&glue)?.into_bytes(), stage.take(&file)?);
    let stem = format!("{name}-{}", hash(&[&glue, &wasm]));
    stage.put(&format!("{stem}.js"), glue)?;
    stage.put(&format!("{stem}.wasm"), wasm)?;
    Ok(stem)
}

/// The coach's folder. Each language has its own script for the worker, which holds the coach's words.
pub struct Coach {
    folder: String,
    lengths: BTreeMap<String, usize>,
    /// The paths that the coach needs to start, in any language.
    pub files: Vec<String>,
    pub table: String,
}

impl Coach {
    /// Puts all but the worker's scripts in place. The folder's name covers those too.
    pub fn publish(stage: &Stage, languages: &[Language]) -> Result<Self> {
        let (glue, wasm) = (
            inline::minified(&take_script(stage, "coach-worker")?)?.into_bytes(),
            stage.take("coach-worker_bg.wasm")?,
        );
        let data = |name: String| {
            let bytes = fs::read(format!("crates/solver/{name}"))
                .with_context(|| format!("reading the coach's {name}"))?;
            anyhow::Ok((name, bytes))
        };
        let (wasm, weights) = (("coach.wasm".to_owned(), wasm), data("weights.bin".into())?);
        let table = data(Table::FILE_NAME.into())?;
        let opening = ("opening.bin".to_owned(), weights::write_opening(&weights::read(&weights.1)?));
        let lengths: BTreeMap<String, usize> =
            [&wasm, &opening, &weights, &table].map(|(name, bytes)| (name.clone(), bytes.len())).into();

        let files = [("coach.js".into(), glue), wasm, weights];
        let scripts: Vec<String> =
            languages.iter().map(|language| worker_script(&lengths, language)).collect::<Result<_>>()?;
        let contents = files
            .iter()
            .chain([&opening, &table])
            .map(|(_, bytes)| &bytes[..])
            .chain(scripts.iter().map(String::as_bytes));
        let folder = format!("coach-{}", hash(&Vec::from_iter(contents)));
        let put = |(name, bytes): (String, Vec<u8>)| {
            let path = format!("{folder}/{name}");
            stage.put(&path, bytes).map(|()| path)
        };
        let files = files.into_iter().map(put).collect::<Result<_>>()?;
        // The whole weights take its place, so it is not kept for offline use.
        put(opening)?;
        let table = put(table)?;
        Ok(Self { folder, lengths, files, table })
    }

    /// Returns the path of a language's worker.
    pub fn worker(&self, language: &Language) -> String {
        format!("{}/{}worker.js", self.folder, language.folder().replace('/', "-"))
    }

    pub fn worker_script(&self, language: &Language) -> Result<String> {
        worker_script(&self.lengths, language)
    }
}

fn worker_script(lengths: &BTreeMap<String, usize>, language: &Language) -> Result<String> {
    let messages = catalogue::pack(&language.text(&["common", "coach"]));
    let coach = json!({ "language": language.tag, "messages": messages, "lengths": lengths });
    inline::script("coach-worker", &[("COACH", coach), ("CACHES", scripts::caches())])
}
