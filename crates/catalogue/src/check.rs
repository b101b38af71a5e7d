//! Finds the faults in a catalogue when the app is built, so that no player meets them.

use std::collections::{BTreeMap, BTreeSet};

use fluent_syntax::ast::{Expression, InlineExpression, Pattern, PatternElement};
use fluent_syntax::parser::parse_runtime;

use crate::pack::{RESERVED, messages};

/// Returns the names of each message's arguments by its key, or else says what is wrong.
pub fn check(source: &str) -> Result<BTreeMap<&str, BTreeSet<&str>>, String> {
    if let Err((_, errors)) = parse_runtime(source) {
        let entry = errors[0].slice.clone().and_then(|entry| source.get(entry)).unwrap_or_default();
        return Err(format!("{}, in:\n{entry}", errors[0].kind));
    }
    let (all, mut messages) = (messages(source), BTreeMap::new());
    for &(key, _) in &all {
        let mut search = Search { all: &all, path: Vec::new(), arguments: BTreeSet::new() };
        search.message(key).map_err(|fault| format!("the message `{key}` {fault}"))?;
        if messages.insert(key, search.arguments).is_some() {
            return Err(format!("the message `{key}` is defined twice"));
        }
    }
    Ok(messages)
}

/// Collects the arguments of one message, including those of the messages that it refers to.
struct Search<'c, 'a> {
    all: &'c [(&'a str, Pattern<&'a str>)],
    /// The keys of the messages that led to the one being searched.
    path: Vec<&'a str>,
    arguments: BTreeSet<&'a str>,
}

impl<'a> Search<'_, 'a> {
    fn message(&mut self, key: &'a str) -> Result<(), String> {
        if self.path.contains(&key) {
            return Err(format!("refers to `{key}` in a circle"));
        }
        let found = self.all.iter().find(|(own, _)| *own == key);
        let (_, pattern) = found.ok_or(format!("refers to `{key}`, which is missing"))?;
        self.path.push(key);
        self.pattern(pattern)?;
        self.path.pop();
        Ok(())
    }

    fn pattern(&mut self, pattern: &Pattern<&'a str>) -> Result<(), String> {
        pattern.elements.iter().try_for_each(|element| match element {
            PatternElement::TextElement { value } => plain(value),
            PatternElement::Placeable { expression: Expression::Inline(inline) } => self.inline(inline),
            PatternElement::Placeable { expression: Expression::Select { selector, variants } } => {
                if !matches!(selector, InlineExpression::VariableReference { .. }) {
                    return Err("selects by something other than an argument, which is not supported".into());
                }
                self.inline(selector)?;
                variants.iter().try_for_each(|variant| self.pattern(&variant.value))
            }
        })
    }

    fn inline(&mut self, expression: &InlineExpression<&'a str>) -> Result<(), String> {
        match expression {
            InlineExpression::VariableReference { id } => _ = self.arguments.insert(id.name),
            InlineExpression::MessageReference { id, attribute: None } => self.message(id.name)?,
            InlineExpression::StringLiteral { value } if !value.contains('\\') => plain(value)?,
            _ => {
                return Err(
                    "uses a term, an attribute, a function or an escape, which are not supported".into()
                );
            }
        }
        Ok(())
    }
}

fn plain(text: &str) -> Result<(), String> {
    text.matches(RESERVED)
        .next()
        .map_or(Ok(()), |sign| Err(format!("shows `{sign}`, which is not supported")))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn arguments_include_those_of_selectors_and_referenced_messages() {
        let messages = check("a = { $x } { b }\nb = { $y ->\n *[other] { $z }\n}\nc = Plain.").unwrap();
        assert_eq!(Vec::from_iter(messages["a"].clone()), ["x", "y", "z"]);
        assert!(messages["c"].is_empty());
    }

    #[test]
    fn each_fault_is_named() {
        for (source, fault) in [
            ("a = One\nbroken = { $x", "broken ="),
            ("a = One\na = Two", "defined twice"),
            ("a = { b }", "`b`, which is missing"),
            ("a = { b }\nb = { a }", "in a circle"),
            ("a = { NUMBER($x) }", "not supported"),
            ("a = { 1 ->\n *[other] A\n}", "selects by"),
            ("a = This | that", "shows `|`"),
            ("a = { \"}\" }", "shows `}`"),
        ] {
            let error = check(source).unwrap_err();
            assert!(error.contains(fault), "{error}");
        }
    }
}
