//! Puts the catalogue's words into the HTML files and the manifest.

use std::collections::BTreeMap;

use anyhow::{Result, anyhow, ensure};
use catalogue::Catalogue;
use languages::Language;
use regex::Regex;

/// The messages of some of a language's files.
pub struct Words(String);

impl Words {
    pub fn read(language: &Language, files: &[&str]) -> Self {
        Self(language.text(files))
    }

    /// Fills in each `{{t:key}}` of an HTML file. Only a key that ends in `_html` may bring markup.
    pub fn fill_html(&self, template: &str) -> Result<String> {
        self.fill(template, |key, words| match key.ends_with("_html") {
            true => words,
            false => html_escape::encode_double_quoted_attribute(&words).into(),
        })
    }

    /// Fills in each `{{t:key}}` that stands inside a JSON string.
    pub fn fill_json(&self, template: &str) -> Result<String> {
        self.fill(template, |_, words| {
            let quoted = serde_json::Value::from(words).to_string();
            quoted[1..quoted.len() - 1].into()
        })
    }

    fn fill(&self, template: &str, escape: fn(&str, String) -> String) -> Result<String> {
        let arguments = catalogue::check(&self.0).map_err(|fault| anyhow!(fault))?;
        let catalogue = Catalogue::parse(&self.0);
        let mut filled = template.to_owned();
        for (slot, [key]) in
            Regex::new(r"\{\{t:(\w+)\}\}")?.captures_iter(template).map(|found| found.extract())
        {
            let needs_nothing = arguments.get(key).is_some_and(|names| names.is_empty());
            ensure!(needs_nothing, "the message `{key}` is missing from the catalogue, or needs an argument");
            filled = filled.replace(slot, &escape(key, catalogue.format(key, &[])));
        }
        Ok(filled)
    }

    /// Returns the element from which a page's wasm reads its messages.
    pub fn for_the_app(&self) -> Result<String> {
        data_block("catalogue", &self.0)
    }

    /// Returns the element from which `src/scripts/loader.js` reads its messages. It fills in `$path` itself.
    pub fn for_the_loader(&self, script: &str) -> Result<String> {
        let mut messages = BTreeMap::new();
        for (_, [key]) in Regex::new(r"WORDS\.(\w+)")?.captures_iter(script).map(|found| found.extract()) {
            let catalogue = Catalogue::parse(&self.0);
            ensure!(
                catalogue.keys().any(|known| known == key),
                "the catalogue has no `{key}` for the loader"
            );
            messages.insert(key, catalogue.format(key, &[("path", "$path".into())]));
        }
        data_block("loader-words", &serde_json::to_string(&messages)?)
    }
}

pub fn data_block(id: &str, text: &str) -> Result<String> {
    ensure!(
        !Regex::new("(?i)</script|<!--")?.is_match(text),
        "a message would break out of its script element"
    );
    Ok(format!(r#"<script type="text/plain" id="{id}">{text}</script>"#))
}

#[cfg(test)]
mod tests {
    use super::*;

    fn words() -> Words {
        Words("plain = \"A\" & <b>\nrich_html = <b>B</b>\nneedy = { $x }".into())
    }

    #[test]
    fn words_are_escaped_for_their_file() {
        let html = words().fill_html("{{t:plain}} {{t:rich_html}}").unwrap();
        assert_eq!(html, "&quot;A&quot; &amp; &lt;b&gt; <b>B</b>");
        assert_eq!(words().fill_json(r#""{{t:plain}}""#).unwrap(), r#""\"A\" & <b>""#);
    }

    #[test]
    fn a_missing_key_or_argument_fails_the_build() {
        assert!(words().fill_html("{{t:absent}}").is_err());
        assert!(words().fill_html("{{t:needy}}").is_err());
        assert!(words().for_the_loader("say(WORDS.absent)").is_err());
    }
}
