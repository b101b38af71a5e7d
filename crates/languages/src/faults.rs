//! Compares a translation with the English, so that no player meets a broken sentence.

use std::collections::{BTreeMap, BTreeSet};

use anyhow::Result;
use catalogue::Numbers;
use fluent_syntax::ast::{Expression, InlineExpression, Message, Pattern, PatternElement, VariantKey};
use regex::Regex;

use crate::{Cldr, Language, messages};

const PLURAL_FORMS: [&str; 6] = ["zero", "one", "two", "few", "many", "other"];
/// A tile's value is passed as text, so that it keeps plain digits. Text cannot choose a plural form.
const TILES: [&str; 4] = ["tile", "other", "double", "corner"];
/// The whole numbers up to this one meet every plural form that a game's figures need.
const ENOUGH: u64 = 200;

type Names<'a> = BTreeSet<&'a str>;
type Messages<'a> = BTreeMap<&'a str, Message<&'a str>>;

/// What a message is made of, with the messages that it refers to.
#[derive(Default)]
struct Parts<'a> {
    shown: Names<'a>,
    /// Each selector's argument, with the words among its variants.
    choices: Vec<(&'a str, Names<'a>)>,
    selectors: Names<'a>,
    references: Names<'a>,
    text: String,
}

impl<'a> Parts<'a> {
    fn of(key: &str, all: &Messages<'a>) -> Self {
        let mut parts = Self::default();
        parts.follow(key, all);
        parts
    }

    fn follow(&mut self, key: &str, all: &Messages<'a>) {
        all.get(key)
            .into_iter()
            .flat_map(|message| &message.value)
            .for_each(|pattern| self.add(pattern, all));
    }

    fn add(&mut self, pattern: &Pattern<&'a str>, all: &Messages<'a>) {
        for element in &pattern.elements {
            match element {
                PatternElement::TextElement { value } => self.text += value,
                PatternElement::Placeable { expression } => self.add_expression(expression, all),
            }
        }
    }

    fn add_expression(&mut self, expression: &Expression<&'a str>, all: &Messages<'a>) {
        match expression {
            Expression::Inline(InlineExpression::VariableReference { id }) => _ = self.shown.insert(id.name),
            Expression::Inline(InlineExpression::MessageReference { id, .. })
                if self.references.insert(id.name) =>
            {
                self.follow(id.name, all);
            }
            Expression::Select { selector: InlineExpression::VariableReference { id }, variants } => {
                let words = variants.iter().filter_map(|variant| match variant.key {
                    VariantKey::Identifier { name } => Some(name),
                    VariantKey::NumberLiteral { .. } => None,
                });
                let words = Names::from_iter(words);
                // A selector that only singles out some numbers, such as [0], is no choice among plural forms.
                if words.len() == variants.len() || words.iter().any(|&word| word != "other") {
                    self.choices.push((id.name, words));
                }
                self.selectors.insert(id.name);
                variants.iter().for_each(|variant| self.add(&variant.value, all));
            }
            _ => {}
        }
    }

    fn arguments(&self) -> Names<'a> {
        &self.selectors | &self.shown
    }

    /// Returns all the words by which an argument chooses.
    fn words(&self, argument: &str) -> Names<'a> {
        self.choices
            .iter()
            .filter(|(own, _)| *own == argument)
            .flat_map(|(_, words)| words.iter().copied())
            .collect()
    }
}

fn by_key(text: &str) -> Messages<'_> {
    messages(text).into_iter().map(|message| (message.id.name, message)).collect()
}

impl Language {
    /// Returns a sentence on each thing that is wrong with the translation. A missing message is no fault.
    pub fn faults(&self) -> Result<Vec<String>> {
        let (cldr, tags) = (Cldr::new(self.tag)?, Regex::new("<[^>]*>")?);
        let mut faults = Vec::new();
        for (file, text) in &self.own {
            let mut report =
                |fault: String| faults.push(format!("locales/{}/{file}.ftl: {fault}", self.code()));
            // A page is sure to carry only this file and the common one.
            let files = Vec::from_iter(BTreeSet::from(["common", file]));
            let english =
                String::from_iter(files.iter().filter_map(|&file| Some(&**self.english.get(file)?)));
            let whole = self.text(&files);
            let malformed = fluent_syntax::parser::parse_runtime(&**text).is_err();
            if let Err(fault) = catalogue::check(if malformed { text } else { &whole }) {
                report(fault);
                continue;
            }
            let (english, whole) = (by_key(&english), by_key(&whole));
            for key in by_key(text).into_keys() {
                if !english.contains_key(key) {
                    // A translation may add pieces of its own, such as a word in another case.
                    if !self.own.values().any(|text| text.contains(&format!("{{ {key} }}"))) {
                        report(format!("`{key}` is not in the English file, and no message refers to it"));
                    }
                    continue;
                }
                let (original, own) = (Parts::of(key, &english), Parts::of(key, &whole));
                let markup = |parts: &Parts| {
                    BTreeSet::from_iter(tags.find_iter(&parts.text).map(|tag| tag.as_str().to_owned()))
                };
                let lost_markup =
                    (markup(&original) != markup(&own)).then(|| "has other markup than the English".into());
                let found = argument_faults(&original, &own)
                    .chain(choice_faults(&original, &own, &cldr))
                    .chain(lost_markup);
                found.for_each(|fault| report(format!("`{key}` {fault}")));
            }
        }
        Ok(faults)
    }
}

fn argument_faults(english: &Parts, own: &Parts) -> impl Iterator<Item = String> + use<> {
    let (given, used) = (english.arguments(), own.arguments());
    let unknown = used.difference(&given).map(|name| format!("uses ${name}, which it is not given"));
    let chosen =
        given.iter().filter(|name| english.words(name).iter().any(|word| !PLURAL_FORMS.contains(word)));
    let needed = Names::from_iter(english.shown.iter().chain(chosen).copied());
    Vec::from_iter(unknown.chain(needed.difference(&used).map(|name| format!("leaves out ${name}"))))
        .into_iter()
}

fn choice_faults(english: &Parts, own: &Parts, cldr: &Cldr) -> Vec<String> {
    let fault = |(argument, words): &(&str, Names)| {
        let original = english.words(argument);
        if original.iter().any(|word| !PLURAL_FORMS.contains(word)) {
            let wanted = || english.choices.iter().filter(|(own, _)| own == argument).map(|(_, words)| words);
            return wanted().all(|wanted| wanted != words).then(|| {
                format!("must choose by ${argument} among {:?}", wanted().next().unwrap_or(&original))
            });
        }
        if let Some(word) = words.iter().find(|word| !cldr.forms().contains(word)) {
            return Some(format!(
                "has the plural form [{word}], and this language has only {:?}",
                cldr.forms()
            ));
        }
        if TILES.contains(argument) {
            return Some(format!("chooses a plural form by ${argument}, which is text"));
        }
        let lacking = (0..=ENOUGH).map(|number| cldr.plural(number)).find(|form| !words.contains(&**form));
        lacking.map(|form| format!("lacks the plural form [{form}] for ${argument}"))
    };
    own.choices.iter().filter_map(fault).collect()
}
