//! The script that paints the opening tiles, with its own small wasm inside it.

use std::process::{Command, Stdio};
use std::{env, fs};

use anyhow::{Context, Result, ensure};
use base64::Engine;
use base64::prelude::BASE64_STANDARD;
use serde_json::Value;

use crate::page::fill;
use crate::stage::source;

pub fn script() -> Result<String> {
    fill(&source("src/scripts/opening.js")?, "wasm", &BASE64_STANDARD.encode(wasm()?))
}

/// Built here, because Trunk would add wasm-bindgen's glue to it.
fn wasm() -> Result<Vec<u8>> {
    let build = Command::new(env::var("CARGO").context("this is run by Cargo")?)
        .args(["build", "--package=opening", "--profile=inline", "--target=wasm32-unknown-unknown"])
        .arg("--message-format=json-render-diagnostics")
        .stderr(Stdio::inherit())
        .output()?;
    ensure!(build.status.success(), "crates/opening did not build");
    let messages = serde_json::Deserializer::from_slice(&build.stdout).into_iter::<Value>();
    let artifact = messages.flatten().filter(|message| message["reason"] == "compiler-artifact").last();
    let path = artifact.as_ref().and_then(|artifact| artifact["filenames"][0].as_str());
    Ok(fs::read(path.context("Cargo named no wasm for crates/opening")?)?)
}
