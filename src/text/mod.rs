//! The `t!` macro, and the sentences that several pages say. The words themselves are in `locales/`.

pub mod board;
pub mod errors;
pub mod library;
pub mod messages;

pub(crate) use messages::t;

/// Returns the coach's sentences. The game's page does not carry them.
pub fn coach() -> coach::words::Words<'static> {
    coach::words::Words::new(messages::catalogue())
}

/// Joins whole sentences, and skips any that is empty.
pub fn sentences(parts: impl IntoIterator<Item = String>) -> String {
    parts.into_iter().filter(|part| !part.is_empty()).collect::<Vec<_>>().join(&t!(sentence_separator))
}

pub fn list(items: impl IntoIterator<Item = String>) -> String {
    items.into_iter().collect::<Vec<_>>().join(&t!(list_separator))
}

pub fn number(number: u32) -> String {
    messages::catalogue().number(number.into())
}

/// Writes out a date that is given as 20261225.
pub fn date(date: u32) -> String {
    t!(date, day = date % 100, month = date / 100 % 100, year = (date / 10_000).to_string())
}

/// Returns the name of a saved game's file.
pub fn file_name(score: u32, extension: &str) -> String {
    format!("2048-{score}.{extension}")
}

/// Returns a message of `lessons.ftl`. A lesson is data, so a test checks these keys, and not the compiler.
pub fn of_lesson(id: &str, part: &str) -> String {
    messages::format(&format!("lesson_{}_{part}", id.replace('-', "_")), &[])
}

pub fn lesson_title(id: &str) -> String {
    of_lesson(id, "title")
}

pub fn endgame_name(course::Endgame { shape, goal }: course::Endgame) -> String {
    t!(endgame_name, shape = shape.id(), tile = goal.to_string())
}
