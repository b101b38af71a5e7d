//! Reads a single board in the forms that players share. See `docs/formats.md`.

use engine::{Board, CELLS, Cell, Position, SIDE, Tile};
use serde::Deserialize;

use crate::find::is_like_a_code;
use crate::{LinkError, ReadError, text};

/// The characters that may separate a row's cells, in the order that they are tried.
const SEPARATORS: [char; 5] = ['\t', ';', '|', ',', ' '];

/// Text with more numbers than this is a table of something else. A tile may be written as 1,024.00.
const MOST_NUMBERS: usize = 4 * CELLS;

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

fn rows(text: &str) -> Option<Result<Board, ReadError>> {
    let text = text.replace("],", "\n").replace(['[', ']', '/'], "\n").replace(['(', ')', '`'], "");
    let text = if text.matches(';').count() == SIDE - 1 { text.replace(';', "\n") } else { text };
    let lines: Vec<&str> = text::lines(&text).filter_map(row).collect();
    let numbers: usize = lines.iter().map(|line| runs(line, char::is_numeric)).sum();
    if lines.iter().any(|line| line.contains('\0')) || numbers == 0 || (numbers < SIDE && lines.len() != SIDE)
    {
        return None;
    }
    if numbers > MOST_NUMBERS {
        return None;
    }
    let used = SEPARATORS.into_iter().filter(|&separator| lines.iter().any(|line| line.contains(separator)));
    let mut readings = used.chain([' ']).map(|separator| board(&cells(&lines, separator)?));
    let first = readings.next()?;
    let read = first.or_else(|error| readings.find_map(Result::ok).ok_or(error));
    Some(read).filter(|read| !matches!(read, Err(ReadError::CellCount(cells)) if *cells > 2 * CELLS))
}

/// Returns the line without its label and its email quoting, or `None` if the line is a caption, a
/// heading or a table's horizontal rule.
fn row(line: &str) -> Option<&str> {
    let is_gap = |symbol| SEPARATORS.contains(&symbol);
    let labelled = line.rsplit_once(':').filter(|(_, rest)| runs(rest, |symbol| !is_gap(symbol)) >= SIDE);
    let line = labelled.map_or(line, |(_, rest)| rest).trim_start_matches(['>', ' ']);
    // One word among three numbers is probably a typo. The row is kept, so that the error can name
    // the cell.
    let is_numbers = match runs(line, char::is_alphabetic) {
        0 => true,
        1 => runs(line, char::is_numeric) >= SIDE - 1 && !line.contains(':'),
        _ => false,
    };
    (is_numbers && !matches!(line.trim_end_matches(' '), "" | "." | "!" | "?") && !line.contains("--"))
        .then_some(line)
}

/// Counts the stretches of consecutive characters in `line` that satisfy `is_such`.
fn runs(line: &str, is_such: impl Fn(char) -> bool) -> usize {
    line.split(|symbol| !is_such(symbol)).filter(|run| !run.is_empty()).count()
}

fn cells(lines: &[&str], separator: char) -> Result<Vec<String>, ReadError> {
    let mut rows: Vec<Vec<String>> = lines.iter().map(|line| fields(line, separator)).collect();
    // A spreadsheet may add empty rows. They are dropped only if it is clear which rows belong to the
    // board.
    let is_filled = |row: &Vec<String>| row.iter().any(|field| !field.is_empty());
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
        while row.len() > wanted && row.pop_if(|field| field.is_empty()).is_some() {}
        // An editor may have trimmed trailing tabs, which stood for empty cells.
        if is_square && separator == '\t' && row.len() < SIDE {
            row.resize(SIDE, String::new());
        }
        if is_square && row.len() != SIDE {
            return Err(ReadError::RowLength { row: number, cells: row.len() });
        }
    }
    Ok(rows.concat())
}

fn fields(line: &str, separator: char) -> Vec<String> {
    if separator == ' ' {
        return line.split_whitespace().map(String::from).collect();
    }
    let line = line.trim_matches(' ');
    let inner = line.strip_prefix('|').and_then(|line| line.strip_suffix('|')).unwrap_or(line);
    let mut quoted = false;
    let splits = |symbol: char| {
        quoted ^= symbol == '"';
        symbol == separator && !quoted
    };
    inner.split(splits).map(|field| field.trim_matches(['"', ' ']).into()).collect()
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

/// Parses one cell. Returns `Some(None)` for an empty cell, and `None` if the field is not a tile.
fn tile(field: &str) -> Option<Option<Tile>> {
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
        _ => matches!(field, "" | "." | "-" | "–" | "_" | "·").then_some(None),
    }
}
