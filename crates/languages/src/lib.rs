//! Reads the site's translations from `locales/`, checks them, and fills their gaps with English. Only
//! the site's builder and the tests use this crate. `docs/languages.md` says how to add a language.

mod cldr;
mod faults;
mod made_up;

use std::collections::BTreeMap;
use std::fs;
use std::path::Path;

use anyhow::{Context, Result};
use fluent_syntax::ast::{Entry, Message, Resource};
use fluent_syntax::parser::parse_runtime;
use fluent_syntax::serializer::serialize;

pub use self::cldr::Cldr;

/// The site's languages, in the order of their list. A tag's first part names its folders.
pub const TAGS: &[&str] = &["en", "zh-Hans", "ru", "es", "pt-BR", "de"];

/// The text of each file of a catalogue, by its name without `.ftl`.
pub type Files = BTreeMap<String, String>;

pub struct Language {
    pub tag: &'static str,
    own: Files,
    english: Files,
}

impl Language {
    pub const fn new(tag: &'static str, own: Files, english: Files) -> Self {
        Self { tag, own, english }
    }

    /// Returns the languages of [`TAGS`].
    pub fn all() -> Result<Vec<Self>> {
        TAGS.iter().map(|tag| Ok(Self::new(tag, read(code(tag))?, read("en")?))).collect()
    }

    /// Returns the first part of the tag.
    pub fn code(&self) -> &'static str {
        code(self.tag)
    }

    /// Returns the folder of its pages, from the site's root.
    pub fn folder(&self) -> String {
        if self.tag == TAGS[0] { String::new() } else { format!("{}/", self.code()) }
    }

    pub fn file_names(&self) -> Vec<&str> {
        self.english.keys().map(String::as_str).collect()
    }

    /// Returns the messages of some files, without comments. English stands in for any that is missing.
    pub fn text(&self, files: &[&str]) -> String {
        let whole = files.iter().flat_map(|file| self.own(file).into_iter().chain(self.lacking(file)));
        written(whole)
    }

    /// Returns the name of the file that holds a message.
    pub fn file_of(&self, key: &str) -> Option<&str> {
        let start = format!("\n{key} =");
        self.english.iter().find(|(_, text)| text.contains(&start)).map(|(name, _)| name.as_str())
    }

    /// Returns the keys of the messages that have no translation.
    pub fn missing(&self) -> Vec<&str> {
        self.english.keys().flat_map(|file| self.lacking(file)).map(|message| message.id.name).collect()
    }

    fn own(&self, file: &str) -> Vec<Message<&str>> {
        self.own.get(file).map(|text| messages(text)).unwrap_or_default()
    }

    fn lacking(&self, file: &str) -> Vec<Message<&str>> {
        let (own, mut english) =
            (self.own(file), messages(self.english.get(file).map_or("", String::as_str)));
        english.retain(|message| own.iter().all(|own| own.id != message.id));
        english
    }
}

fn code(tag: &str) -> &str {
    tag.split('-').next().unwrap_or(tag)
}

fn read(code: &str) -> Result<Files> {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("../../locales").join(code);
    let mut files = Files::new();
    for entry in fs::read_dir(folder).with_context(|| format!("reading locales/{code}"))? {
        let path = entry?.path();
        if let Some(name) = path.file_name().and_then(|name| name.to_str()?.strip_suffix(".ftl")) {
            let text =
                fs::read_to_string(&path).with_context(|| format!("reading locales/{code}/{name}.ftl"))?;
            // Some editors begin a file with a byte-order mark.
            files.insert(name.into(), text.trim_start_matches('\u{FEFF}').into());
        }
    }
    Ok(files)
}

/// Returns the messages that are well formed. [`Language::faults`] reports the others.
fn messages(text: &str) -> Vec<Message<&str>> {
    let entries = parse_runtime(text).unwrap_or_else(|(readable, _)| readable).body;
    entries
        .into_iter()
        .filter_map(|entry| if let Entry::Message(message) = entry { Some(message) } else { None })
        .collect()
}

fn written<'a>(messages: impl IntoIterator<Item = Message<&'a str>>) -> String {
    serialize(&Resource { body: messages.into_iter().map(Entry::Message).collect() })
}
