//! Puts the coach's findings into sentences. The words themselves are in each language's `coach.ftl`.

mod game;
mod moves;
mod reasons;

use std::sync::LazyLock;

use catalogue::Catalogue;

pub use self::reasons::Form;

/// `build.rs` writes a struct here for each message, with a field for each of its arguments.
mod keys {
    include!(concat!(env!("OUT_DIR"), "/messages.rs"));
}

/// Returns a message. An unknown key, or a missing or unknown argument, is a compile error.
macro_rules! say {
    ($words:expr, $key:ident $(, $name:ident = $value:expr)* $(,)?) => {{
        let _ = $crate::words::keys::$key { $($name: ()),* };
        $words.0.format(stringify!($key), &[$((stringify!($name), $value.into())),*])
    }};
}
use say;

/// The coach's sentences in one language.
#[derive(Clone, Copy)]
pub struct Words<'a>(&'a Catalogue);

impl<'a> Words<'a> {
    /// The catalogue must hold the messages of `common.ftl` and `coach.ftl`.
    pub const fn new(catalogue: &'a Catalogue) -> Self {
        Self(catalogue)
    }

    pub fn english() -> Self {
        static ENGLISH: LazyLock<Catalogue> =
            LazyLock::new(|| Catalogue::read(include_str!(concat!(env!("OUT_DIR"), "/english.txt"))));
        Self(&ENGLISH)
    }

    /// Joins whole sentences, and skips any that is missing.
    fn sentences(self, parts: impl IntoIterator<Item = Option<String>>) -> String {
        parts.into_iter().flatten().collect::<Vec<_>>().join(&say!(self, sentence_separator))
    }
}
