//! Reads a catalogue of [Fluent](https://projectfluent.org) messages, and fills in their arguments.
//!
//! It supports text, arguments, selectors, string literals and references to other messages. The
//! complete Fluent libraries are too large for the game's download: see `docs/performance.md`.
//!
//! ```
//! use catalogue::Catalogue;
//!
//! let catalogue = Catalogue::parse("best = Your best is { $score }.");
//! assert_eq!(catalogue.format("best", &[("score", 1024_u32.into())]), "Your best is 1,024.");
//! ```

mod check;
mod format;
#[cfg(not(target_arch = "wasm32"))]
mod keys;
mod numbers;
mod value;

use fluent_syntax::ast::{Entry, Pattern};
use fluent_syntax::parser::parse_runtime;

pub use check::check;
#[cfg(not(target_arch = "wasm32"))]
pub use keys::write_keys;
#[cfg(target_arch = "wasm32")]
pub use numbers::Browser;
pub use numbers::{English, Numbers};
pub use value::{Value, grouped};

/// One language's messages, by key.
pub struct Catalogue<'a> {
    messages: Vec<(&'a str, Pattern<&'a str>)>,
    numbers: Box<dyn Numbers>,
}

impl<'a> Catalogue<'a> {
    /// Reads the messages that are well formed. [`check`] reports the others.
    pub fn parse(source: &'a str) -> Self {
        let resource = parse_runtime(source).unwrap_or_else(|(readable, _)| readable);
        let messages = resource.body.into_iter().filter_map(|entry| match entry {
            Entry::Message(message) => Some((message.id.name, message.value?)),
            _ => None,
        });
        Self { messages: messages.collect(), numbers: Box::new(English) }
    }

    /// Replaces the English way of writing numbers and of choosing plural forms.
    #[must_use]
    pub fn with_numbers(self, numbers: impl Numbers + 'static) -> Self {
        Self { numbers: Box::new(numbers), ..self }
    }

    /// Writes a number as a message would.
    pub fn number(&self, number: u64) -> String {
        self.numbers.written(number)
    }

    pub fn keys(&self) -> impl Iterator<Item = &'a str> {
        self.messages.iter().map(|&(key, _)| key)
    }

    fn pattern(&self, key: &str) -> Option<&Pattern<&'a str>> {
        self.messages.iter().find(|(own, _)| *own == key).map(|(_, pattern)| pattern)
    }
}
