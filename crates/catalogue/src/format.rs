//! Turns a [packed](crate::pack) message and its arguments into text.

use crate::{Catalogue, Value};

type Arguments<'a> = [(&'a str, Value)];

/// Splits `text` at the first `end` that is outside all braces, or else at its own end.
fn split_at_first(text: &str, end: u8) -> (&str, &str) {
    let mut depth = 0;
    for (at, byte) in text.bytes().enumerate() {
        match byte {
            _ if byte == end && depth == 0 => {
                return text.get(..at).zip(text.get(at + 1..)).unwrap_or_default();
            }
            b'{' => depth += 1,
            b'}' => depth -= 1,
            _ => {}
        }
    }
    (text, "")
}

/// Returns the name and the text of each message of a catalogue, or of each variant of a selector.
pub fn entries(mut list: &str) -> Vec<(&str, &str)> {
    let mut entries = Vec::new();
    while !list.is_empty() {
        let (entry, rest) = split_at_first(list, b'|');
        entries.push(split_at_first(entry, b'='));
        list = rest;
    }
    entries
}

impl Catalogue {
    /// Returns the message with that key. As in Fluent, a missing message shows its key instead.
    pub fn format(&self, key: &str, arguments: &Arguments) -> String {
        let message = self.messages.iter().find(|(own, _)| own == key);
        message.map_or_else(|| key.into(), |(_, text)| self.fill(text, arguments))
    }

    fn fill(&self, mut left: &str, arguments: &Arguments) -> String {
        let mut text = String::new();
        while !left.is_empty() {
            let (plain, rest) = split_at_first(left, b'{');
            let (placeable, rest) = split_at_first(rest, b'}');
            text += plain;
            if !placeable.is_empty() {
                text += &self.place(placeable, arguments);
            }
            left = rest;
        }
        text
    }

    fn place(&self, placeable: &str, arguments: &Arguments) -> String {
        let Some(placeable) = placeable.strip_prefix('$') else { return self.format(placeable, arguments) };
        let (name, variants) = split_at_first(placeable, b'|');
        let given = arguments.iter().find(|(own, _)| *own == name);
        let value = given.map_or_else(|| name.into(), |(_, value)| value.clone());
        let names = match value {
            Value::Number(number) if variants.is_empty() => return self.number(number),
            Value::Text(text) if variants.is_empty() => return text,
            Value::Number(number) => [number.to_string(), self.numbers.plural(number)],
            Value::Text(text) => [text, String::new()],
        };
        let variants = entries(variants);
        let matches =
            |variant: &str| names.iter().any(|name| name == variant.strip_prefix('*').unwrap_or(variant));
        let matching = variants.iter().find(|(variant, _)| matches(variant));
        let variant = matching.or_else(|| variants.iter().find(|(variant, _)| variant.starts_with('*')));
        variant.map(|(_, text)| self.fill(text, arguments)).unwrap_or_default()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const SOURCE: &str = "
moves = { $count ->
    [0] No moves
    [one] { $count } move
   *[other] { $count } moves
}
way = { $way ->
    [up] upward
   *[down] downward
}
report = { moves } { way }{ \", \" }{ $name }
";

    #[test]
    fn a_number_chooses_its_own_variant_or_else_its_plural_form() {
        let moves = |count: u32| Catalogue::parse(SOURCE).format("moves", &[("count", count.into())]);
        assert_eq!([0, 1, 2, 1001].map(moves), ["No moves", "1 move", "2 moves", "1,001 moves"]);
    }

    #[test]
    fn a_referenced_message_gets_the_same_arguments_and_text_stays_text() {
        let arguments = [("name", "{ $way } <b>".into()), ("way", "up".into()), ("count", 1_u32.into())];
        assert_eq!(Catalogue::parse(SOURCE).format("report", &arguments), "1 move upward, { $way } <b>");
    }

    #[test]
    fn selectors_nest_and_the_default_may_come_first() {
        let source = "a = = { $x ->\n *[p] P=\n [q] Q{ $y ->\n [1] один\n *[other] { $y }\n }!\n} *\nb = B";
        let catalogue = Catalogue::parse(source);
        let a = |x: &str, y: u32| catalogue.format("a", &[("x", x.into()), ("y", y.into())]);
        assert_eq!(
            [a("q", 1), a("q", 2), a("p", 1), a("z", 1)],
            ["= Qодин! *", "= Q2! *", "= P= *", "= P= *"]
        );
        assert_eq!(["b", "c"].map(|key| catalogue.format(key, &[])), ["B", "c"]);
    }
}
