//! The list of games as a file for a spreadsheet.

use super::rows;
use crate::library::{Games, Record};
use crate::text::t;

pub fn write(games: &Games) -> String {
    let headings = [t!(games_date), t!(score_label), t!(games_largest), t!(games_level), t!(games_help)];
    // A spreadsheet splits on a semicolon where the decimal mark is a comma.
    let separator = t!(csv_separator);
    let quoted = |field: String| match field.contains(['"', ',', ';', '\n']) {
        true => format!("\"{}\"", field.replace('"', "\"\"")),
        false => field,
    };
    let line = |fields: [String; 5]| fields.map(quoted).join(&separator) + "\r\n";
    let text: String = [headings].into_iter().chain(games.listed().map(fields)).map(line).collect();
    // Without a byte-order mark, Excel reads any letter beyond ASCII wrongly.
    if text.is_ascii() { text } else { format!("\u{FEFF}{text}") }
}

fn fields(game: &Record) -> [String; 5] {
    let date = Some(game.played.date).filter(|&date| date > 0);
    let date = date.map(|date| format!("{}-{:02}-{:02}", date / 10_000, date / 100 % 100, date % 100));
    let [largest, level] = [game.board.largest(), game.review.as_ref().and_then(|review| review.level)]
        .map(|tile| tile.map(|tile| tile.to_string()).unwrap_or_default());
    let none = || if game.help.complete { t!(games_no_help) } else { t!(games_unknown_help) };
    [
        date.unwrap_or_default(),
        game.tally.score.to_string(),
        largest,
        level,
        rows::help(game).unwrap_or_else(none),
    ]
}

/// Returns whether a file has that shape, in whichever language it was saved.
pub fn is_one(file: &[u8]) -> bool {
    let text = String::from_utf8_lossy(file);
    let numbers = |line: &str| {
        let fields = line.split([',', ';']).map(|field| field.trim_matches('"').parse::<u32>().is_ok());
        Vec::from_iter(fields.take(5))
    };
    let mut lines = text.lines().map(numbers);
    lines.next().is_some_and(|headings| headings == [false; 5])
        && lines.next().is_some_and(|row| matches!(row[..], [false, true, true, _, false]))
}
