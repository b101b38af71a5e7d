//! Reads a catalogue of [Fluent](https://projectfluent.org) messages, and fills in their arguments.
//!
//! It supports text, arguments, selectors, string literals and references to other messages. The
//! Fluent libraries are too large for the game's download, so a page reads [`pack`]ed messages: see
//! `docs/performance.md`.
//!
//! ```
//! use catalogue::Catalogue;
//!
//! let catalogue = Catalogue::parse("best = Your best is { $score }.");
//! assert_eq!(catalogue.format("best", &[("score", 1024_u32.into())]), "Your best is 1,024.");
//! ```

#[cfg(not(target_arch = "wasm32"))]
mod check;
mod format;
#[cfg(not(target_arch = "wasm32"))]
mod keys;
mod numbers;
#[cfg(not(target_arch = "wasm32"))]
mod pack;
mod value;

#[cfg(target_arch = "wasm32")]
pub use numbers::Browser;
pub use numbers::{English, Numbers};
pub use value::{Value, grouped};
#[cfg(not(target_arch = "wasm32"))]
pub use {check::check, keys::write_keys, pack::pack};

/// One language's messages, by key.
pub struct Catalogue {
    messages: Vec<(String, String)>,
    numbers: Box<dyn Numbers>,
}

impl Catalogue {
    /// Reads the Fluent messages that are well formed. [`check`] reports the others.
    #[cfg(not(target_arch = "wasm32"))]
    pub fn parse(source: &str) -> Self {
        Self::read(&pack(source))
    }

    /// Reads messages that [`pack`] has prepared.
    pub fn read(packed: &str) -> Self {
        let messages = format::entries(packed).into_iter().map(|(key, text)| (key.into(), text.into()));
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

    pub fn keys(&self) -> impl Iterator<Item = &str> {
        self.messages.iter().map(|(key, _)| key.as_str())
    }
}
