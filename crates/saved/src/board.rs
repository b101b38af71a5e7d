//! Reads a single board in the forms that players share. See `docs/formats.md`.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use engine::{Board, CELLS, Cell, Position, SIDE, Tile};
use serde::Deserialize;

use crate::find::is_like_a_code;
use crate::{LinkError, ReadError, text};

/// Text with more numbers than this is a table of something else. A tile may be written as 1,024.00.
const MOST_NUMBERS: usize = 4 * CELLS;
/// A board is written with few kinds of mark, so only the commonest are tried.
const MOST_MARKS: usize = 6;

/// Returns the board and its score, or `None` if the text does not look like a board.
pub fn read(text: &str) -> Option<Result<(Position, u32), ReadError>> {
    // Numbers in another program's data are not a board with a mistake in it.
    let rows = || rows(text).filter(|read| read.is_ok() || !text::is_json(&text::printed(text.as_bytes())));
    let read = game_state(text).or_else(|| Some(code(text).or_else(rows)?.map(|board| (board, 0))))?;
    Some(read.and_then(|(board, score)| Ok((board.try_into().map_err(LinkError::Position)?, score))))
}

fn code(text: &str) -> Option<Result<Board, ReadError>> {
    let words = text.split(|symbol: char| !symbol.is_ascii_alphanumeric()).filter(|word| !word.is_empty());
    let plain = |word| str::strip_prefix(word, "0x").or(str::strip_prefix(word, "0X")).unwrap_or(word);
    let mut codes = words.map(plain).filter(|word| is_like_a_code(word.as_bytes()));
    // Text with several different codes is a list or another kind of file, and choosing one would be
    // a guess.
    let first = codes.next().filter(|first| codes.all(|other| other == *first))?;
    Some(Board::from_code(first).map_err(|error| LinkError::Position(error).into()))
}

/// What the original game keeps in `localStorage`.
#[derive(Deserialize)]
struct GameState {
    grid: Grid,
    #[serde(default)]
    score: f64,
}

#[derive(Deserialize)]
struct Grid {
    /// The cells, indexed by column and then by row.
    cells: Vec<Vec<Option<SavedTile>>>,
}

#[derive(Deserialize)]
struct SavedTile {
    value: f64,
}

fn game_state(text: &str) -> Option<Result<(Board, u32), ReadError>> {
    // A browser's console shows the JSON as a string, with its quotes escaped.
    let json = text[text.find('{')?..].replace("\\\"", "\"");
    let state: GameState = serde_json::Deserializer::from_str(&json).into_iter().next()?.ok()?;
    let columns = &state.grid.cells;
    if columns.len() != SIDE || columns.iter().any(|column| column.len() != SIDE) {
        return Some(Err(ReadError::CellCount(columns.iter().map(Vec::len).sum())));
    }
    let value =
        |cell: Cell| columns[cell.column()][cell.row()].as_ref().map_or(0.0, |tile| tile.value).to_string();
    Some(board(&Cell::all().map(value).collect::<Vec<_>>()).map(|board| (board, state.score as u32)))
}

/// Reads rows of numbers. Any mark may be the one that separates their cells, so each is tried in turn, and so is
/// taking the numbers alone. The text is a board if the readings that give one all agree.
fn rows(text: &str) -> Option<Result<Board, ReadError>> {
    let text: String = text.chars().map(narrow).collect();
    // On one line, a board's rows may end at brackets, slashes or semicolons.
    let split = text.replace("],", "\n").replace(['[', ']', '/'], "\n");
    let split = if split.matches(';').count() == SIDE - 1 { split.replace(';', "\n") } else { split };
    let layouts = [&split, &text].map(|text| Vec::from_iter(text::lines(text).filter_map(row)));
    let numbers: usize = layouts[0].iter().map(|line| runs(line, char::is_numeric)).sum();
    let is_too_few = numbers < SIDE && layouts.iter().all(|lines| lines.len() < SIDE);
    if text.contains('\0') || numbers == 0 || is_too_few || numbers > MOST_NUMBERS {
        return None;
    }
    let readings = layouts
        .iter()
        .flat_map(|lines| separators(lines).map(|mark| cells(lines, mark).and_then(|cells| board(&cells))));
    let readings = Vec::from_iter(readings);
    let mut boards = readings.iter().flatten();
    let read = match boards.next() {
        Some(&first) if boards.all(|&other| other == first) => Ok(first),
        Some(_) => Err(ReadError::Ambiguous),
        None => readings.into_iter().next()?,
    };
    Some(read).filter(|read| !matches!(read, Err(ReadError::CellCount(cells)) if *cells > 2 * CELLS))
}

/// Turns a full-width character, as East Asian keyboards type them, into the usual one.
fn narrow(symbol: char) -> char {
    match symbol {
        '！'..='～' => {
            char::from_u32(u32::from(symbol) - u32::from('！') + u32::from('!')).unwrap_or(symbol)
        }
        '\u{3000}' => ' ',
        _ => symbol,
    }
}

/// Returns the marks that may separate cells, the likeliest first. `None` stands for every mark at once.
fn separators(lines: &[&str]) -> impl Iterator<Item = Option<char>> {
    let mut counts = BTreeMap::<char, usize>::new();
    let numbered = lines.iter().filter(|line| line.contains(char::is_numeric));
    numbered
        .flat_map(|line| line.chars())
        .filter(|symbol| !symbol.is_alphanumeric())
        .for_each(|mark| *counts.entry(mark).or_default() += 1);
    // A mark that parts cells comes at least three times. Spaces also pad other marks, so they come after those.
    let mut marks = Vec::from_iter(counts.into_iter().filter(|&(_, count)| count >= SIDE - 1));
    marks.sort_by_key(|&(mark, count)| (count < SIDE * (SIDE - 1), mark == ' ', Reverse(count)));
    marks.into_iter().take(MOST_MARKS).map(|(mark, _)| Some(mark)).chain([None])
}

/// Returns the line without its label and its email quoting, or `None` if the line is a caption or a heading.
fn row(line: &str) -> Option<&str> {
    let is_label = |label: &str| label.contains(char::is_alphabetic) || line.matches(':').count() == 1;
    let labelled = line.split_once(':').filter(|&(label, rest)| {
        is_label(label) && runs(rest, |symbol| !symbol.is_whitespace() && !",;|".contains(symbol)) >= SIDE
    });
    let line = labelled.map_or(line, |(_, rest)| rest).trim_start_matches(['>', ' ']);
    // One word among three numbers is probably a typo. The row is kept, so that the error can name
    // the cell.
    // So is a row that has one letter several times, as for empty cells.
    let letters = Vec::from_iter(line.chars().filter(|symbol| symbol.is_alphabetic()));
    let is_numbers = match runs(line, char::is_alphabetic) {
        0 => true,
        words @ 2.. => words == letters.len() && letters.iter().all(|&letter| letter == letters[0]),
        1 => runs(line, char::is_numeric) >= SIDE - 1 && !line.contains(':'),
    };
    (is_numbers && !line.trim_end_matches(' ').is_empty()).then_some(line)
}

/// Counts the stretches of consecutive characters in `line` that satisfy `is_such`.
fn runs(line: &str, is_such: impl Fn(char) -> bool) -> usize {
    line.split(|symbol| !is_such(symbol)).filter(|run| !run.is_empty()).count()
}

fn cells(lines: &[&str], separator: Option<char>) -> Result<Vec<String>, ReadError> {
    // A line without a number is a row of empty cells only if it has their number. Any other is a border.
    let rows = lines.iter().map(|line| fields(line, separator));
    let is_filled = |row: &Vec<String>| row.iter().any(|field| field.contains(char::is_alphanumeric));
    let mut rows = Vec::from_iter(rows.filter(|row| is_filled(row) || row.len() >= SIDE));
    // A table may rule off its rows in the same columns, and a spreadsheet may add empty rows. Those are dropped
    // only if it is clear which rows belong to the board.
    let is_rule =
        |row: &Vec<String>| !is_filled(row) && row.iter().take(SIDE).all(|field| field.chars().count() > 2);
    if rows.len() > SIDE {
        rows.retain(|row| !is_rule(row));
    }
    if rows.iter().filter(|row| is_filled(row)).count() == SIDE {
        rows.retain(is_filled);
    } else if rows.first().is_some_and(is_filled) && !rows.iter().skip(SIDE).any(is_filled) {
        rows.truncate(SIDE);
    }
    let is_square = rows.len() == SIDE;
    let is_numbered = |(number, row): (usize, &Vec<String>)| {
        row.len() == SIDE + 1 && row[0].trim_end_matches('.') == number.to_string()
    };
    if is_square && (1..).zip(&rows).all(is_numbered) {
        rows.iter_mut().for_each(|row| _ = row.remove(0));
    }
    for (number, row) in (1..).zip(&mut rows) {
        let wanted = if is_square { SIDE } else { CELLS };
        while row.len() > wanted
            && row
                .pop_if(|field| {
                    field.is_empty() || (separator != Some(' ') && !field.contains(char::is_alphanumeric))
                })
                .is_some()
        {}
        // An editor may have trimmed trailing tabs, which stood for empty cells.
        if is_square && separator == Some('\t') && row.len() < SIDE {
            row.resize(SIDE, String::new());
        }
        if is_square && row.len() != SIDE {
            return Err(ReadError::RowLength { row: number, cells: row.len() });
        }
    }
    Ok(rows.concat())
}

fn fields(line: &str, separator: Option<char>) -> Vec<String> {
    let mut quoted = false;
    let splits = |symbol: char| {
        quoted ^= symbol == '"';
        match separator {
            Some(' ') => symbol.is_whitespace(),
            Some(mark) => symbol == mark && !quoted,
            None => !symbol.is_alphanumeric(),
        }
    };
    let mut fields =
        Vec::from_iter(line.split(splits).map(|field| field.trim_matches(['"', ' ']).to_owned()));
    if matches!(separator, Some(' ') | None) {
        fields.retain(|field| !field.is_empty());
    }
    // A frame adds a field on each side.
    let is_framed = [fields.first(), fields.last()]
        .into_iter()
        .flatten()
        .all(|field| !field.contains(char::is_alphanumeric));
    if fields.len() == SIDE + 2 && is_framed { fields[1..=SIDE].into() } else { fields }
}

fn board(cells: &[String]) -> Result<Board, ReadError> {
    if cells.len() != CELLS {
        return Err(ReadError::CellCount(cells.len()));
    }
    let mut board = Board::default();
    for (cell, field) in Cell::all().zip(cells) {
        let not_a_tile = || ReadError::NotATile { cell, text: field.chars().take(12).collect() };
        board[cell] = tile(field).ok_or_else(not_a_tile)?;
    }
    Ok(board)
}

/// Parses one cell. Returns `Some(None)` for an empty cell, which is 0 or only marks, and `None` if the field is not a tile.
fn tile(field: &str) -> Option<Option<Tile>> {
    let field = field.trim_matches(|symbol: char| !symbol.is_alphanumeric());
    // A spreadsheet may write 1,024, 1.024, 1 024 or 1024.00. No tile ends in 000, so a final group
    // of zeros is always a decimal part.
    const MARKS: [char; 5] = [',', '.', ' ', '\'', '\u{202F}'];
    let whole =
        field.rsplit_once(['.', ',']).filter(|(_, decimals)| decimals.bytes().all(|digit| digit == b'0'));
    let mut groups = whole.map_or(field, |(whole, _)| whole).split(MARKS);
    let digits = groups.next()?.to_owned();
    let digits = groups.try_fold(digits, |digits, group| (group.len() == 3).then(|| digits + group))?;
    match digits.parse::<u32>() {
        Ok(0) => Some(None),
        Ok(value) if value.is_power_of_two() => Tile::from_exponent(value.ilog2() as u8).map(Some),
        _ => field.is_empty().then_some(None),
    }
}
