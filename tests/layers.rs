//! Each folder of `src/` uses only those before it here, so there can be no circle among them.

use std::fs;
use std::path::Path;

const LAYERS: [&str; 8] = ["model", "text", "input", "store", "effects", "components", "pages", "guide"];

fn source(path: &Path) -> String {
    match fs::read_dir(path) {
        Ok(entries) => entries.map(|entry| source(&entry.unwrap().path())).collect(),
        Err(_) => fs::read_to_string(path).unwrap(),
    }
}

fn layer(name: &str) -> String {
    source(&Path::new(env!("CARGO_MANIFEST_DIR")).join("src").join(name))
}

/// The first name after each `crate::`, and every name of a group such as `crate::{a, b}`.
fn used(source: &str) -> Vec<&str> {
    let is_gap = |symbol: char| !symbol.is_alphanumeric() && symbol != '_';
    let code = source.lines().filter(|line| !line.trim_start().starts_with("//"));
    let paths = code.flat_map(|line| line.split("crate::").skip(1));
    paths
        .flat_map(|path| path.split(is_gap).take(if path.starts_with('{') { usize::MAX } else { 1 }))
        .collect()
}

#[test]
fn no_folder_uses_a_later_one() {
    for (place, name) in LAYERS.into_iter().enumerate() {
        let source = layer(name);
        let later: Vec<&str> =
            used(&source).into_iter().filter(|used| LAYERS[place + 1..].contains(used)).collect();
        assert_eq!(later, [""; 0], "in {name}");
    }
    assert!(used(&layer("pages")).contains(&"components"));
}

#[test]
fn the_model_and_its_words_know_no_browser() {
    for name in ["model", "text"] {
        for library in ["leptos::", "web_sys", "wasm_bindgen"] {
            assert!(!layer(name).contains(library), "{name} uses {library}");
        }
    }
    assert!(!used(&layer("components")).contains(&"effects"));
}
