//! Checks what each part of `src/` may use. `docs/architecture.md` explains the layers.

mod source;

use std::collections::BTreeMap;

use self::source::{files, is_gap, text};

/// Each uses only those before it.
const LAYERS: [&str; 9] =
    ["model", "text", "store.rs", "input", "effects", "components", "modes", "pages", "guide"];

/// Returns the first name after each `prefix`, and every name of a group such as `crate::{a, b}`.
fn used<'a>(code: &'a str, prefix: &str) -> Vec<&'a str> {
    let names = |path: &'a str| match path.strip_prefix('{') {
        Some(group) => group.split(';').next().unwrap().split(is_gap).collect(),
        None => Vec::from_iter(path.split(is_gap).next()),
    };
    code.split(prefix).skip(1).flat_map(names).collect()
}

#[test]
fn no_layer_uses_a_later_one() {
    for (place, layer) in LAYERS.into_iter().enumerate() {
        let code = text(format!("src/{layer}"));
        for later in &LAYERS[place + 1..] {
            assert!(!used(&code, "crate::").contains(&later.trim_end_matches(".rs")), "{layer} uses {later}");
        }
    }
    assert!(used(&text("src/pages"), "crate::").contains(&"components"));
}

#[test]
fn the_model_and_its_words_know_no_browser() {
    let is_logic = |name: &str| ["state", "messages", "update", "keys", "scene"].contains(&name);
    let of_modes =
        files("src/modes").into_iter().filter(|file| is_logic(file.file_stem().unwrap().to_str().unwrap()));
    for file in files("src/model").into_iter().chain(files("src/text")).chain(of_modes) {
        for library in ["leptos::", "web_sys", "wasm_bindgen"] {
            assert!(!text(&file).contains(library), "{} uses {library}", file.display());
        }
    }
    assert!(!used(&text("src/components"), "crate::").contains(&"effects"));
}

#[test]
fn only_the_games_own_files_use_the_games_model() {
    let is_games_own = |path: &str| {
        ["/src/model/game/", "/src/pages/game/", "/game.rs"].iter().any(|own| path.contains(own))
    };
    let users = Vec::from_iter(
        files("src").into_iter().filter(|file| used(&text(file), "model::").contains(&"game")),
    );
    assert!(!users.is_empty());
    for file in users {
        assert!(is_games_own(file.to_str().unwrap()), "{} uses model::game", file.display());
    }
}

#[test]
fn the_files_of_the_replay_model_form_no_circle() {
    let named =
        |file: std::path::PathBuf| (file.file_stem().unwrap().to_str().unwrap().to_owned(), text(&file));
    let mut left = BTreeMap::from_iter(files("src/model/replay").into_iter().map(named));
    // A file that uses none of those that are left can be taken away. Only a circle stops that.
    while let Some((name, _)) =
        left.iter().find(|(_, code)| used(code, "super::").iter().all(|name| !left.contains_key(*name)))
    {
        left.remove(&name.clone());
    }
    assert!(left.is_empty(), "there is a circle among {:?}", left.keys());
}
