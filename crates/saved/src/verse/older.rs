//! Verse's older form: `replay_` or `replay:`, an optional board size, then one symbol for each record.

use engine::{Cell, Direction, Spawn, Tile};

use super::limits::{OUR_SIZE, check_length};
use crate::recording::first_legal;
use crate::{FileError, Recording, text};

/// The symbols for the values 95 to 127. Lower values are the ASCII characters from the space upward.
const HIGH_SYMBOLS: &str = "ÇüéâäàåçêëèïîìÄÅÉæÆôöòûùÿÖÜø£Ø×ƒá";
const MOVES: [Direction; 4] = [Direction::Up, Direction::Right, Direction::Down, Direction::Left];

pub fn read(text: &str) -> Option<Result<Recording, FileError>> {
    let body = text.strip_prefix("replay")?.strip_prefix(['_', ':'])?;
    let sized = body.split_at_checked(OUR_SIZE.len()).and_then(|(size, rest)| match size.as_bytes() {
        _ if size == OUR_SIZE => Some(read_records(rest)),
        [b'1'..=b'9', b'x', b'1'..=b'9'] => Some(Err(FileError::BoardSize(size.into()))),
        _ => None,
    });
    let mode = body.starts_with("fib_").then(|| Err(FileError::Mode("Fibonacci".into())));
    // What looks like a size or a mode may also be the first records.
    let records = std::iter::once_with(|| read_records(body)).filter(|read| read.is_ok() || !is_name(body));
    first_legal(sized.or(mode).into_iter().chain(records))
}

/// Returns whether the text after the header is the rest of a name, as in a column called `replay_id`.
fn is_name(body: &str) -> bool {
    let rest = body.trim_start_matches(|symbol: char| symbol.is_ascii_lowercase());
    body.len() - rest.len() >= 2 && rest.starts_with([',', ';', '"', '_', '.'])
}

/// Reads a replay whose prefix is `replay` with no separator. Ordinary sentences can start with that
/// word too, so this returns `None` rather than an error unless the text is a legal game.
pub fn read_bare(text: &str) -> Option<Recording> {
    read_records(text.strip_prefix("replay")?).ok().filter(|recording| recording.moves() > 0)
}

/// Finds a replay inside other text. Every printable ASCII character is a valid record, so the replay
/// ends only at a blank line, a code fence or a closing quote.
pub fn find(text: &str) -> Option<Result<Recording, FileError>> {
    let mut lines =
        text::lines(text).skip_while(|line| !line.contains("replay_") && !line.contains("replay:"));
    let first = lines.next()?;
    let (before, start) = first.split_at(first.find("replay_").or(first.find("replay:"))?);
    let quoting = &before[..before.len() - before.trim_start_matches(['>', ' ']).len()];
    let rest = lines
        .map_while(|line| line.strip_prefix(quoting))
        .take_while(|line| !matches!(line.trim(), "" | "```"));
    let whole: String = [start].into_iter().chain(rest).collect();
    let closer = before.chars().next_back().filter(|opener| "\"'`".contains(*opener));
    let read = read(closer.and_then(|closer| whole.trim_end().strip_suffix(closer)).unwrap_or(&whole))?;
    // Prose may say "my replay: …" before something else, so an error counts only after `replay_`.
    (read.is_ok() || start.starts_with("replay_")).then_some(read)
}

fn record(symbol: char) -> Option<(Direction, Spawn)> {
    let bits = match symbol {
        ' '..='~' => symbol as usize - 32,
        _ => 95 + HIGH_SYMBOLS.chars().position(|known| known == symbol)?,
    };
    let tile = if bits & 16 == 0 { Tile::TWO } else { Tile::FOUR };
    Some((MOVES[bits >> 5], Spawn { cell: Cell::at(bits & 3, bits >> 2 & 3)?, tile }))
}

fn read_records(body: &str) -> Result<Recording, FileError> {
    let trimmed = body.trim_end_matches(' ');
    check_length(trimmed.chars().count())?;
    let records = (1..)
        .zip(trimmed.chars())
        .map(|(number, symbol)| record(symbol).ok_or(FileError::Symbol { record: number, symbol }));
    let records = records.collect::<Result<Vec<_>, _>>()?;
    // A space is a record too: move up, then a 2 at the top left. One trailing space therefore counts
    // if that move is legal. Two in a row are never legal, because the first puts a tile in the
    // column that the second needs to be empty.
    let with_space =
        record(' ').filter(|_| trimmed.len() < body.len()).map(|space| [&records[..], &[space]].concat());
    with_space
        .and_then(|records| Recording::from_records(&records).ok())
        .map_or_else(|| Recording::from_records(&records), Ok)
}
