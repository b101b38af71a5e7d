//! Packs Fluent messages when the site is built, so that no page downloads Fluent's parser.
//!
//! A packed catalogue is a list of entries, `name=text|name=text`. A text can hold `{$argument}`,
//! `{key}` of another message, and a selector, `{$argument|one=text|*other=text}`.

use fluent_syntax::ast::{Entry, Expression, InlineExpression, Pattern, PatternElement, Variant, VariantKey};
use fluent_syntax::parser::parse_runtime;

/// These give a packed catalogue its structure, so [`check`](crate::check) refuses them in a text.
pub const RESERVED: [char; 3] = ['{', '}', '|'];

/// Returns the messages that are well formed, with their keys.
pub fn messages(source: &str) -> Vec<(&str, Pattern<&str>)> {
    let resource = parse_runtime(source).unwrap_or_else(|(readable, _)| readable);
    let messages = resource.body.into_iter().filter_map(|entry| match entry {
        Entry::Message(message) => Some((message.id.name, message.value?)),
        _ => None,
    });
    messages.collect()
}

/// Returns Fluent messages in the form that [`Catalogue::read`](crate::Catalogue::read) takes.
pub fn pack(source: &str) -> String {
    Vec::from_iter(messages(source).iter().map(|(key, pattern)| format!("{key}={}", text(pattern)))).join("|")
}

fn text(pattern: &Pattern<&str>) -> String {
    use {Expression::*, InlineExpression::*};
    let parts = pattern.elements.iter().map(|element| match element {
        PatternElement::TextElement { value } => (*value).into(),
        PatternElement::Placeable { expression } => match expression {
            Inline(StringLiteral { value }) => (*value).into(),
            Inline(VariableReference { id }) => format!("{{${}}}", id.name),
            Inline(MessageReference { id, .. }) => format!("{{{}}}", id.name),
            Select { selector: VariableReference { id }, variants } => {
                format!("{{${}{}}}", id.name, String::from_iter(variants.iter().map(variant)))
            }
            // `check` refuses every other kind.
            _ => String::new(),
        },
    });
    parts.collect()
}

fn variant(Variant { key, value, default }: &Variant<&str>) -> String {
    let (VariantKey::Identifier { name } | VariantKey::NumberLiteral { value: name }) = key;
    format!("|{}{name}={}", if *default { "*" } else { "" }, text(value))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn comments_and_layout_are_left_out() {
        let source =
            "# Note\na = { $x }{ \" \" }{ b }\n\nb =\n  { $y ->\n    [0] None\n   *[other] Some\n  }\n";
        assert_eq!(pack(source), "a={$x} {b}|b={$y|0=None|*other=Some}");
    }
}
