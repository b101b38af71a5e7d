//! Checks the catalogue against the code. The compiler already checks each key and its arguments.

mod source;

use std::collections::BTreeSet;

use self::source::{files, is_gap, text};

fn keys(file: &str) -> BTreeSet<String> {
    let messages = text(format!("locales/en/{file}.ftl"));
    let keys = messages.lines().filter_map(|line| line.split_once(" =")).map(|(key, _)| key);
    keys.filter(|key| !key.contains(is_gap)).map(String::from).collect()
}

/// Returns the name after each `opening` in `code`.
fn named(code: &str, opening: &str) -> BTreeSet<String> {
    let is_whole_word = |&(at, _): &(usize, &str)| code[..at].ends_with(is_gap);
    let name = |(at, _): (usize, &str)| {
        code[at + opening.len()..].trim_start().split(is_gap).next().unwrap().to_owned()
    };
    code.match_indices(opening).filter(is_whole_word).map(name).collect()
}

/// A page carries only some of the files, so a key from another would be missing there.
#[test]
fn each_page_uses_only_the_messages_that_it_carries() {
    for file in files("src").iter().filter(|file| file.extension().is_some_and(|extension| extension == "rs"))
    {
        let path = file.strip_prefix(env!("CARGO_MANIFEST_DIR")).unwrap().to_str().unwrap();
        let own: &[&str] = match path {
            // The guide is rendered when the site is built, with the whole catalogue.
            _ if path.contains("guide") => continue,
            _ if path.contains("learn") => &["common", "study", "learn"],
            _ if path.contains("modes") || (path.contains("replay") && !path.contains("game")) => {
                &["common", "study", "replay"]
            }
            _ if path.contains("game") => &["common", "game"],
            _ => &["common"],
        };
        let missing = &named(&text(file), "t!(") - &own.iter().flat_map(|file| keys(file)).collect();
        assert!(missing.is_empty(), "{path} uses {missing:?}, which are in none of {own:?}");
    }
}

#[test]
fn every_message_is_used() {
    let templates =
        ["index.html", "replay.html", "learn.html", "public/manifest.webmanifest"].map(text).concat();
    let of_coach =
        text("crates/coach/src/words").split_whitespace().collect::<Vec<_>>().join(" ").replace("( ", "(");
    let used = [
        named(&of_coach, "say!(self,"),
        named(&of_coach, "merit!("),
        named(&text("src"), "t!("),
        named(&templates, "t:"),
        named(&text("crates/site/src/switcher.rs"), "\""),
        named(&text("locales/en"), "{ "),
    ];
    let loader = text("src/scripts/loader.js");
    // The tests of Learn compare `lessons.ftl` with the lessons.
    for file in files("locales/en").into_iter().filter(|file| !file.ends_with("lessons.ftl")) {
        for key in keys(file.file_stem().unwrap().to_str().unwrap()) {
            assert!(
                used.iter().any(|used| used.contains(&key)) || loader.contains(&key),
                "{key} is never used"
            );
        }
    }
}
