//! How a language writes a whole number, and which plural form goes with it.

use crate::grouped;

pub trait Numbers: Send + Sync {
    /// Returns the number with the language's separators between its thousands.
    fn written(&self, number: u64) -> String;

    /// Returns the number's Unicode CLDR plural category, such as `one` or `few`.
    fn plural(&self, number: u64) -> String;
}

pub struct English;

impl Numbers for English {
    fn written(&self, number: u64) -> String {
        grouped(number)
    }

    fn plural(&self, number: u64) -> String {
        if number == 1 { "one" } else { "other" }.into()
    }
}

/// The browser's own rules for a language, which cost no download.
#[cfg(target_arch = "wasm32")]
pub struct Browser {
    tag: String,
    plurals: js_sys::Intl::PluralRules,
}

#[cfg(target_arch = "wasm32")]
impl Browser {
    /// `tag` is a language tag, such as `pt-BR`.
    pub fn new(tag: String) -> Self {
        let plurals =
            js_sys::Intl::PluralRules::new(&js_sys::Array::of1(&tag.as_str().into()), &js_sys::Object::new());
        Self { tag, plurals }
    }
}

#[cfg(target_arch = "wasm32")]
impl Numbers for Browser {
    fn written(&self, number: u64) -> String {
        js_sys::Number::from(number as f64).to_locale_string(&self.tag).into()
    }

    fn plural(&self, number: u64) -> String {
        self.plurals.select(number as f64).into()
    }
}
