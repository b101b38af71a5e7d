//! Checks what each file may use. `docs/architecture.md` explains the rules.

mod source;

use std::collections::{BTreeMap, BTreeSet};

use self::source::{Modules, parse, read};

const PAGES: [&str; 3] = ["game", "learn", "review"];
/// Each of the coach's modules uses only those before it.
const COACH: [&str; 9] =
    ["board", "steady", "coach", "odds", "explain", "judge", "review", "words", "protocol"];

/// Returns, for each file, the other files of its crate that it uses.
fn uses(modules: &Modules) -> BTreeMap<&str, BTreeSet<&str>> {
    let resolve = |from: &str, path: &str| {
        let mut name = Vec::from_iter(from.split("::"));
        for part in path.split("::") {
            match part {
                "crate" => name.truncate(1),
                "super" => _ = name.pop(),
                "self" => {}
                _ => name.push(part),
            }
        }
        (1..=name.len()).rev().find_map(|length| modules.get_key_value(&name[..length].join("::")))
    };
    let used_by = |from: &String| {
        let used = modules[from].paths.iter().filter_map(|path| resolve(from, path));
        used.map(|(name, _)| name.as_str()).filter(|name| name != from).collect()
    };
    modules.keys().map(|name| (name.as_str(), used_by(name))).collect()
}

/// Returns the files that are in a circle, or between two.
fn circles(modules: &Modules) -> BTreeMap<&str, BTreeSet<&str>> {
    let mut left = uses(modules);
    loop {
        let before = left.clone();
        left.values_mut().for_each(|used| used.retain(|name| before.contains_key(name)));
        left.retain(|name, used| !used.is_empty() && before.values().any(|used| used.contains(name)));
        if left == before {
            return left;
        }
    }
}

/// Returns the types that get methods in a file other than their own. A call of such a method names no
/// file, and so could hide a circle.
fn split_types(modules: &Modules) -> Vec<String> {
    let split = modules.iter().flat_map(|(name, module)| {
        module.extends.difference(&module.types).map(move |kind| format!("{kind} in {name}"))
    });
    split.collect()
}

fn top(name: &str) -> &str {
    name.split("::").nth(1).unwrap_or_default()
}

#[test]
fn no_files_of_the_app_form_a_circle() {
    let app = read("src");
    assert_eq!(circles(&app), BTreeMap::new());
    assert_eq!(split_types(&app), [""; 0]);
}

#[test]
fn only_a_page_uses_its_own_folder() {
    for (name, used) in uses(&read("src")) {
        let foreign = used.iter().find(|used| PAGES.contains(&top(used)) && top(used) != top(name));
        assert_eq!(foreign, None, "in {name}");
    }
}

#[test]
fn no_model_knows_the_browser() {
    let is_model = |name: &str| name.split("::").any(|part| ["model", "text"].contains(&part));
    for (name, module) in read("src").iter().filter(|(name, _)| is_model(name)) {
        let outside = ["leptos", "web_sys", "wasm_bindgen", "crate::browser"];
        let used = module.paths.iter().find(|path| outside.iter().any(|start| path.starts_with(start)));
        assert_eq!(used, None, "in {name}");
    }
}

#[test]
fn each_module_of_the_coach_uses_only_those_below_it() {
    let rank = |name| COACH.iter().position(|&module| module == top(name)).unwrap_or(COACH.len());
    let coach = read("crates/coach/src");
    for (name, used) in uses(&coach) {
        assert_eq!(used.iter().find(|used| rank(used) > rank(name)), None, "in {name}");
    }
}

#[test]
fn a_circle_is_found_through_imports_macros_and_split_types() {
    let of = |files: &[(&str, &str)]| -> Modules {
        files.iter().map(|(name, code)| (format!("crate::{name}"), parse(code))).collect()
    };
    let a = ("a", "use super::{b::B, c}; struct A;");
    let through_macro = of(&[a, ("b", "fn f() { view! { <p>{crate::a::A}</p> } }"), ("c", "")]);
    assert_eq!(Vec::from_iter(circles(&through_macro).into_keys()), ["crate::a", "crate::b"]);
    assert!(circles(&of(&[a, ("b", ""), ("c", "use crate::b::*;")])).is_empty());
    assert_eq!(split_types(&of(&[a, ("d", "impl A { fn f() {} }")])), ["A in crate::d"]);
}
