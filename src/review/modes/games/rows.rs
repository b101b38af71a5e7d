//! The list of finished runs, for the table and for a CSV file.

use engine::Tile;

use crate::library::records::PastResult;
use crate::review::model::stored::History;
use crate::text::{list, t};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Row {
    pub result: PastResult,
    /// A game has a level once it has been reviewed.
    pub level: Option<Tile>,
}

/// Returns the oldest first.
pub fn rows(history: &History) -> Vec<Row> {
    let reviews = history.reviews();
    let level = |result: &PastResult| reviews.iter().find(|review| review.key == result.key)?.level;
    history.results().into_iter().map(|result| Row { level: level(&result), result }).collect()
}

pub fn headings() -> [String; 5] {
    [t!(games_date), t!(score_label), t!(games_largest), t!(games_level), t!(games_help)]
}

impl Row {
    /// Returns the year, the month and the day.
    pub const fn date(&self) -> (u32, u32, u32) {
        let date = self.result.date;
        (date / 10_000, date / 100 % 100, date % 100)
    }

    pub fn help(&self) -> String {
        let PastResult { autoplay, help, .. } = self.result;
        let used = [
            help.undo.then(|| t!(undo)),
            help.coach.then(|| t!(coach)),
            autoplay.then(|| t!(games_autoplay)),
        ];
        match list(used.into_iter().flatten()) {
            used if !used.is_empty() => used,
            _ if help.complete => t!(games_no_help),
            _ => t!(games_unknown_help),
        }
    }
}

pub fn csv(rows: &[Row]) -> String {
    let line = |fields: [String; 5]| {
        fields.map(|field| if field.contains(',') { format!("\"{field}\"") } else { field }).join(",")
            + "\r\n"
    };
    let fields = |row: &Row| {
        let ((year, month, day), level) =
            (row.date(), row.level.map(|tile| tile.to_string()).unwrap_or_default());
        [
            format!("{year}-{month:02}-{day:02}"),
            row.result.score.to_string(),
            row.result.largest.to_string(),
            level,
            row.help(),
        ]
    };
    let text: String = [headings()].into_iter().chain(rows.iter().map(fields)).map(line).collect();
    // Without a byte-order mark, Excel reads any letter beyond ASCII wrongly.
    if text.is_ascii() { text } else { format!("\u{FEFF}{text}") }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_file_has_a_line_for_each_game_with_its_level_and_its_help() {
        let history = History {
            results: "1\na 20261205 5480 512 0 1 1 1\nb 20270101 90 16 0 1 0 0".into(),
            reviews: "1\nb 256 0".into(),
        };
        let lines = [
            "Date,Score,Largest tile,Level,Help used",
            "2026-12-05,5480,512,,\"Undo, Coach\"",
            "2027-01-01,90,16,256,None",
        ];
        assert_eq!(csv(&rows(&history)), lines.join("\r\n") + "\r\n");
    }
}
