//! The catalogue, and the `t!` macro that reads it.

use std::cell::Cell;

use catalogue::{Catalogue, Numbers, Value};

/// `build.rs` writes a struct here for each message, with a field for each of its arguments.
#[cfg_attr(target_arch = "wasm32", allow(dead_code, reason = "the guide is in no wasm"))]
pub mod keys {
    include!(concat!(env!("OUT_DIR"), "/messages.rs"));
}

/// Returns a message of the catalogue: `t!(undo)`, or `t!(score_is, score = 12)`.
///
/// A number is grouped in thousands. A tile or a direction's key is passed as text. An unknown key,
/// or a missing or unknown argument, is a compile error.
macro_rules! t {
    ($key:ident $(, $name:ident = $value:expr)* $(,)?) => {{
        let _ = $crate::text::messages::keys::$key { $($name: ()),* };
        $crate::text::messages::format(stringify!($key), &[$((stringify!($name), $value.into())),*])
    }};
}
pub(crate) use t;

thread_local! {
    static CATALOGUE: Cell<Option<&'static Catalogue>> = const { Cell::new(None) };
}

/// Sets the packed messages. A page carries them in its HTML, so that one wasm can serve any language.
pub fn use_language(packed: &str, numbers: impl Numbers + 'static) {
    CATALOGUE.set(Some(Box::leak(Box::new(Catalogue::read(packed).with_numbers(numbers)))));
}

pub fn format(key: &str, arguments: &[(&str, Value)]) -> String {
    catalogue().format(key, arguments)
}

pub(super) fn catalogue() -> &'static Catalogue {
    // The tests have no page to read the messages from.
    #[cfg(not(target_arch = "wasm32"))]
    if CATALOGUE.get().is_none() {
        use_language(include_str!(concat!(env!("OUT_DIR"), "/english.txt")), catalogue::English);
    }
    CATALOGUE.get().expect("the page sets its language first")
}
