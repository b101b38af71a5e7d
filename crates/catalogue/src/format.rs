//! Turns a message and its arguments into text.

use fluent_syntax::ast::{Expression, InlineExpression, Pattern, PatternElement, Variant, VariantKey};

use crate::{Catalogue, Numbers, Value};

type Arguments<'a> = [(&'a str, Value)];

impl Catalogue<'_> {
    /// Returns the message with that key. As in Fluent, a missing message shows its key instead.
    pub fn format(&self, key: &str, arguments: &Arguments) -> String {
        self.pattern(key).map_or_else(|| key.into(), |pattern| self.fill(pattern, arguments))
    }

    fn fill(&self, pattern: &Pattern<&str>, arguments: &Arguments) -> String {
        let mut text = String::new();
        for element in &pattern.elements {
            match element {
                PatternElement::TextElement { value } => text += value,
                PatternElement::Placeable { expression } => text += &self.place(expression, arguments),
            }
        }
        text
    }

    fn place(&self, expression: &Expression<&str>, arguments: &Arguments) -> String {
        match expression {
            Expression::Inline(inline) => match self.evaluate(inline, arguments) {
                Value::Number(number) => self.number(number),
                Value::Text(text) => text,
            },
            Expression::Select { selector, variants } => {
                let value = self.evaluate(selector, arguments);
                let matching = variants.iter().find(|variant| matches(variant, &value, &*self.numbers));
                let variant = matching.or_else(|| variants.iter().find(|variant| variant.default));
                variant.map(|variant| self.fill(&variant.value, arguments)).unwrap_or_default()
            }
        }
    }

    fn evaluate(&self, expression: &InlineExpression<&str>, arguments: &Arguments) -> Value {
        match expression {
            InlineExpression::VariableReference { id } => {
                let given = arguments.iter().find(|(name, _)| *name == id.name);
                given.map_or_else(|| id.name.into(), |(_, value)| value.clone())
            }
            InlineExpression::MessageReference { id, .. } => self.format(id.name, arguments).into(),
            InlineExpression::StringLiteral { value } => (*value).into(),
            // `check` refuses every other kind.
            _ => "".into(),
        }
    }
}

fn matches(variant: &Variant<&str>, value: &Value, numbers: &dyn Numbers) -> bool {
    match (&variant.key, value) {
        (VariantKey::Identifier { name }, Value::Text(text)) => name == text,
        (VariantKey::Identifier { name }, Value::Number(number)) => *name == numbers.plural(*number),
        (VariantKey::NumberLiteral { value }, Value::Number(number)) => *value == number.to_string(),
        (VariantKey::NumberLiteral { .. }, Value::Text(_)) => false,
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
}
