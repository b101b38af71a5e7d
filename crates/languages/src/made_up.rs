//! A language for tests. It has no plain letter, so an English word stands out, and it is 40% longer.

use anyhow::Result;
use fluent_syntax::ast::{Expression, Pattern, PatternElement, Resource};
use fluent_syntax::parser::parse_runtime;
use fluent_syntax::serializer::serialize;

use crate::{Language, read};

/// The tag is one of those that are kept for private use.
const TAG: &str = "qaa";
const LETTERS: &str = "áƀçðéƒĝĥíĵķĺɱñöþɋŕšţüṽŵẋýž";
const CAPITALS: &str = "ÁƁÇÐÉƑĜĤÍĴĶĹṀÑÖÞɊŔŠŢÜṼŴẊÝŽ";
const GROWTH_PERCENT: usize = 40;

impl Language {
    pub fn made_up() -> Result<Self> {
        let english = read("en")?;
        let own = english.iter().map(|(name, text)| (name.clone(), made_up(text))).collect();
        Ok(Self::new(TAG, own, english))
    }
}

fn made_up(text: &str) -> String {
    let mut resource: Resource<String> =
        parse_runtime(text.to_owned()).unwrap_or_else(|(readable, _)| readable);
    for entry in &mut resource.body {
        if let fluent_syntax::ast::Entry::Message(message) = entry {
            message.value.iter_mut().for_each(|pattern| respell(pattern, &mut false));
        }
    }
    serialize(&resource)
}

/// Markup stays as it is.
fn respell(pattern: &mut Pattern<String>, is_in_tag: &mut bool) {
    for element in &mut pattern.elements {
        match element {
            PatternElement::TextElement { value } => *value = respelled(value, is_in_tag),
            PatternElement::Placeable { expression: Expression::Select { variants, .. } } => {
                variants.iter_mut().for_each(|variant| respell(&mut variant.value, is_in_tag));
            }
            PatternElement::Placeable { .. } => {}
        }
    }
}

/// Gives each letter an accent, and doubles enough of them to make the text longer.
fn respelled(text: &str, is_in_tag: &mut bool) -> String {
    let (mut longer, mut owed) = (String::new(), 50);
    for symbol in text.chars() {
        *is_in_tag = (*is_in_tag || symbol == '<') && symbol != '>';
        let accented = ('a'..='z')
            .zip(LETTERS.chars())
            .chain(('A'..='Z').zip(CAPITALS.chars()))
            .find(|&(plain, _)| plain == symbol);
        owed += if *is_in_tag { 0 } else { GROWTH_PERCENT };
        match accented.filter(|_| !*is_in_tag) {
            Some((_, letter)) => {
                longer.extend(std::iter::repeat_n(letter, 1 + owed / 100));
                owed %= 100;
            }
            None => longer.push(symbol),
        }
    }
    longer
}
