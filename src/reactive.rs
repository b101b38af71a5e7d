//! Leptos's primitives behind one type each.
//!
//! Leptos compiles its machinery anew for every closure type that it meets. Boxing the closures
//! here lets the whole page share one copy, which the download is much smaller for.

use leptos::prelude::*;

/// Derived text. What shows it is touched only when the text changes.
pub type Text = RwSignal<String>;

/// Sets `text`, and wakes its readers only if that changes it.
pub fn revise(text: Text, words: String) {
    if text.with_untracked(|shown| *shown != words) {
        text.set(words);
    }
}

pub fn text(derive: impl Fn() -> String + 'static) -> Text {
    fn shared(derive: Box<dyn Fn() -> String>) -> Text {
        // Effects do not run while the site is built, so the first value cannot be left to one.
        let text = RwSignal::new(if crate::IN_BROWSER { String::new() } else { derive() });
        watch(move || revise(text, derive()));
        text
    }
    shared(Box::new(derive))
}

/// `"true"` or `"false"`, for an ARIA state.
pub fn flag(derive: impl Fn() -> bool + 'static) -> Text {
    text(move || if derive() { "true" } else { "false" }.into())
}

/// Runs `effect` now, and again after a signal that it read has changed, for as long as the
/// component that asked lives.
pub fn watch(effect: impl Fn() + 'static) {
    fn shared(effect: Box<dyn Fn()>) {
        if crate::IN_BROWSER {
            StoredValue::new_local(RenderEffect::new(move |_| effect()));
        }
    }
    shared(Box::new(effect));
}
