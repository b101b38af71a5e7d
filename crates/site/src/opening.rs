//! The small wasm that is inlined in the game's page.

use std::process::{Command, Stdio};
use std::{env, fs};

use anyhow::{Context, Result, ensure};
use base64::Engine;
use base64::prelude::BASE64_STANDARD;
use serde_json::Value;

/// Matches the query and fragment of the addresses that surely name no game, or only a seed or a position.
/// Its groups are a seed, or a position and its seed. The page deals for these. Any other address waits for
/// the app, which alone knows the grammar.
pub const ADDRESS: &str = r"^(?:\?(?:(?:utm_[a-z]+|fbclid|gclid|ref)=[A-Za-z0-9_.-]*&?)+)?(?:#seed=([0-9]{1,19})(?:&beat=[0-9]+)?|#position=([0-9a-f]{16})(?:&seed=([0-9]{1,19}))?)?$";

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

#[cfg(test)]
mod tests {
    use proptest::prelude::*;
    use proptest::test_runner::RngSeed;
    use regex::Regex;
    use saved::{Address, find_fragment};

    use super::*;

    proptest! {
        #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::default() })]

        #[test]
        fn the_page_deals_only_the_game_that_the_app_opens(
            address in prop::string::string_regex(&ADDRESS[1..ADDRESS.len() - 1]).unwrap(),
        ) {
            let found = Regex::new(ADDRESS).unwrap().captures(&address).unwrap();
            let seed = found.get(1).or(found.get(3)).map(|seed| seed.as_str().parse().unwrap());
            let position = found.get(2).map(|code| code.as_str().parse()).transpose();
            // The app refuses an empty or an impossible board, and the keys that were pressed on it are dropped.
            prop_assume!(position.is_ok());
            let dealt = position.unwrap().map(|position| Address::Position(position, seed)).or(seed.map(Address::Seed));
            let (query, fragment) = address.split_at(address.find('#').unwrap_or(address.len()));
            let opened = find_fragment(fragment).or(find_fragment(query));
            prop_assert_eq!(opened.map(|fragment| Address::parse(&fragment).unwrap().unwrap()), dealt);
        }
    }
}
