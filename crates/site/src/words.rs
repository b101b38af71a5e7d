//! The words that are filled in when the site is built.

use catalogue::{Catalogue, Value};
use languages::Language;

/// `build.rs` writes a struct here for each message, with a field for each of its arguments.
pub mod keys {
    include!(concat!(env!("OUT_DIR"), "/messages.rs"));
}

/// Returns a message in a language: `t!(language, site_title)`.
macro_rules! t {
    ($language:expr, $key:ident $(, $name:ident = $value:expr)*) => {{
        let _ = $crate::words::keys::$key { $($name: ()),* };
        $crate::words::format($language, stringify!($key), &[$((stringify!($name), $value.into())),*])
    }};
}
pub(crate) use t;

pub fn format(language: &Language, key: &str, arguments: &[(&str, Value)]) -> String {
    let file = language.file_of(key);
    Catalogue::parse(&language.text(file.as_slice())).format(key, arguments)
}
