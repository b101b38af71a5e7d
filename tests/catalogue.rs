//! Checks that a page carries each message that it uses. The compiler checks the keys and their
//! arguments, and warns of a message that is never used.

mod source;

use std::collections::BTreeSet;
use std::fs;

use catalogue::Catalogue;
use twenty48::{game, learn, review};

fn keys(file: &str) -> Vec<String> {
    let messages = fs::read_to_string(format!("{}/locales/en/{file}.ftl", env!("CARGO_MANIFEST_DIR")));
    Catalogue::parse(&messages.unwrap()).keys().map(String::from).collect()
}

#[test]
fn each_page_uses_only_the_messages_that_it_carries() {
    let app = source::read("src");
    assert!(app["crate::game::text"].messages.len() > 10);
    for (name, module) in &app {
        let carried = match Vec::from_iter(name.split("::"))[1..] {
            // These are rendered when the site is built, with the whole catalogue.
            ["game", "guide" | "app", ..] => continue,
            ["game", ..] => game::WORDS,
            ["learn", ..] => learn::WORDS,
            ["review", ..] => review::WORDS,
            _ => &["common"],
        };
        let missing = &module.messages - &BTreeSet::from_iter(carried.iter().flat_map(|file| keys(file)));
        assert!(missing.is_empty(), "{name} uses {missing:?}, which are in none of {carried:?}");
    }
}
