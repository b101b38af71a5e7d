//! Turns the model's values into sentences. The words themselves are in `locales/en`.

pub mod board;
pub mod errors;
pub mod game;
pub mod messages;
pub mod replay;

pub(crate) use messages::t;

/// Returns the coach's sentences. Only the replay page carries them.
pub fn coach() -> coach::Words<'static> {
    coach::Words::new(messages::catalogue())
}

/// Joins whole sentences with spaces, and skips any that is empty.
pub fn sentences(parts: impl IntoIterator<Item = String>) -> String {
    parts.into_iter().filter(|part| !part.is_empty()).collect::<Vec<_>>().join(" ")
}

pub fn list(items: impl IntoIterator<Item = String>) -> String {
    items.into_iter().collect::<Vec<_>>().join(&t!(list_separator))
}

/// Returns the name of a saved game's file.
pub fn file_name(score: u32, extension: &str) -> String {
    format!("2048-{score}.{extension}")
}
