//! The small wasm that is inlined in the game's page.

use std::process::{Command, Stdio};
use std::{env, fs};

use anyhow::{Context, Result, ensure};
use base64::Engine;
use base64::prelude::BASE64_STANDARD;
use serde_json::Value;

/// Builds `crates/opening`. Trunk would add wasm-bindgen's JavaScript to it, so it is built here.
pub fn wasm_in_base64() -> Result<String> {
    let build = Command::new(env::var("CARGO").context("this is run by Cargo")?)
        .args(["build", "--package=opening", "--profile=inline", "--target=wasm32-unknown-unknown"])
        .arg("--message-format=json-render-diagnostics")
        .stderr(Stdio::inherit())
        .output()?;
    ensure!(build.status.success(), "crates/opening did not build");
    let messages = serde_json::Deserializer::from_slice(&build.stdout).into_iter::<Value>();
    let artifact = messages.flatten().filter(|message| message["reason"] == "compiler-artifact").last();
    let path = artifact.as_ref().and_then(|artifact| artifact["filenames"][0].as_str());
    Ok(BASE64_STANDARD.encode(fs::read(path.context("Cargo named no wasm for crates/opening")?)?))
}
