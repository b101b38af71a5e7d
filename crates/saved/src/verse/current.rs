//! Verse's current form: the header `4x4-1_`, then three symbols of seven bits for each record.

use engine::{Cell, Direction, OPENING_TILES, Spawn, Tile};
use percent_encoding::percent_decode_str;

use super::limits::{OUR_SIZE, check_length};
use crate::recording::first_legal;
use crate::{FileError, Recording, text};

const MODE: &str = "1";
const SYMBOLS_A_RECORD: usize = 3;
const MOVES: [Direction; 4] = [Direction::Up, Direction::Down, Direction::Left, Direction::Right];
const TILES: [Tile; 2] = [Tile::TWO, Tile::FOUR];
/// The time that is written for every move, because a run stores no real times. A time of 100 ms
/// makes every symbol ASCII, so other programs cannot misread the file's encoding.
const TIME: usize = 100 << 13;
const LONGEST_MODE: usize = 40;

/// Returns the 128 symbols in order, as Latin-1 bytes.
fn alphabet() -> Vec<u8> {
    (b'0'..=b'9').chain(b'a'..=b'z').chain(b'A'..=b'Z').chain(0xC0..=0xFF).chain([0xA4, 0xBE]).collect()
}

fn is_short_number(text: &str) -> bool {
    (1..=3).contains(&text.len()) && text.bytes().all(|byte| byte.is_ascii_digit())
}

/// If `text` starts with a header, returns its board size and the text after it. Any mode is accepted.
fn header(text: &str) -> Option<(&str, &str)> {
    let end = text.bytes().take(LONGEST_MODE).position(|byte| byte == b'_')?;
    let (size, _) = text[..end].split_once('-')?;
    let (rows, columns) = size.split_once('x')?;
    (is_short_number(rows) && is_short_number(columns)).then_some((size, &text[end + 1..]))
}

pub fn read(text: &str) -> Option<Result<Recording, FileError>> {
    let text = text.replace(' ', "");
    let (size, body) = header(&text)?;
    Some(if size == OUR_SIZE { read_records(body) } else { Err(FileError::BoardSize(size.into())) })
}

pub fn find(text: &str) -> Option<Result<Recording, FileError>> {
    let mut starts = text.match_indices(|symbol: char| symbol.is_ascii_digit()).map(|(at, _)| &text[at..]);
    let rest = starts.find(|rest| header(rest).is_some())?;
    let unescaped = |word: &String| percent_decode_str(word).decode_utf8_lossy().replace("\\_", "_");
    first_legal(text::wrapped_word(rest).iter().filter_map(|word| read(&unescaped(word))))
}

fn read_records(body: &str) -> Result<Recording, FileError> {
    check_length(body.chars().count() / SYMBOLS_A_RECORD)?;
    let mut values = [None; 256];
    for (value, byte) in alphabet().into_iter().enumerate() {
        values[usize::from(byte)] = Some(value);
    }
    let symbols: Vec<char> = body.chars().collect();
    let mut records = Vec::new();
    for (record, group) in (1..).zip(symbols.chunks(SYMBOLS_A_RECORD)) {
        let mut bits = 0;
        for &symbol in group {
            let value = values.get(symbol as usize).copied().flatten();
            bits = bits << 7 | value.ok_or(FileError::Symbol { record, symbol })?;
        }
        if group.len() < SYMBOLS_A_RECORD {
            return Err(FileError::Cut);
        }
        let (&tile, cell) = TILES
            .get(bits >> 2 & 3)
            .zip(Cell::at(bits >> 7 & 7, bits >> 4 & 7))
            .ok_or(FileError::BadTile { record })?;
        records.push((MOVES[bits & 3], Spawn { cell, tile }));
    }
    Recording::from_records(&records)
}

/// Writes the recording as a file in Verse's current form. The file is plain ASCII.
pub fn write(recording: &Recording) -> Result<Vec<u8>, FileError> {
    let opening = recording.at(0).board;
    if opening.tiles().count() != OPENING_TILES || opening.largest() > Some(Tile::FOUR) {
        return Err(FileError::NotFromTwoTiles);
    }
    let opening = opening.tiles().map(|(cell, tile)| (MOVES[0], Spawn { cell, tile }));
    let alphabet = alphabet();
    let mut file = format!("{OUR_SIZE}-{MODE}_").into_bytes();
    let records = opening.chain(recording.frames().iter().filter_map(|frame| frame.step));
    for (record, (direction, Spawn { cell, tile })) in (1..).zip(records) {
        let four = TILES.iter().position(|&known| known == tile).ok_or(FileError::BadTile { record })?;
        let bits = TIME | cell.row() << 7 | cell.column() << 4 | four << 2 | direction as usize;
        file.extend([14, 7, 0].map(|shift| alphabet[bits >> shift & 127]));
    }
    Ok(file)
}
