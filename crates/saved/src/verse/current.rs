//! `4x4-1_`, then three symbols of seven bits for each record.

use engine::{Cell, Direction, OPENING_TILES, Spawn, Tile};

use super::limits::{OUR_SIZE, check_length};
use crate::{FileError, Recording};

const MODE: &str = "1";
const SYMBOLS_A_RECORD: usize = 3;
const MOVES: [Direction; 4] = [Direction::Up, Direction::Down, Direction::Left, Direction::Right];
const TILES: [Tile; 2] = [Tile::TWO, Tile::FOUR];
const UNKNOWN_TIME: usize = 0x7FF << 10;

/// The 128 symbols in order, as Latin-1 bytes.
fn alphabet() -> Vec<u8> {
    (b'0'..=b'9').chain(b'a'..=b'z').chain(b'A'..=b'Z').chain(0xC0..=0xFF).chain([0xA4, 0xBE]).collect()
}

fn is_short_number(text: &str) -> bool {
    (1..=3).contains(&text.len()) && text.bytes().all(|byte| byte.is_ascii_digit())
}

pub fn read(text: &str) -> Option<Result<Recording, FileError>> {
    let text = text.replace(' ', "");
    let (header, body) = text.split_once('_')?;
    let (size, mode) = header.split_once('-')?;
    let (rows, columns) = size.split_once('x')?;
    [rows, columns, mode].into_iter().all(is_short_number).then(|| match (size, mode) {
        (OUR_SIZE, MODE) => read_records(body),
        (OUR_SIZE, _) => Err(FileError::Mode(mode.into())),
        _ => Err(FileError::BoardSize(size.into())),
    })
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

/// The recording as a file in the current form, one Latin-1 byte for each character.
pub fn write(recording: &Recording) -> Result<Vec<u8>, FileError> {
    let opening = recording.at(0).board;
    if opening.tiles().count() != OPENING_TILES || opening.largest() > Some(Tile::FOUR) {
        return Err(FileError::NotFromTwoTiles);
    }
    let opening = opening.tiles().map(|(cell, tile)| (MOVES[0], Spawn { cell, tile }));
    let alphabet = alphabet();
    let mut file = format!("{OUR_SIZE}-{MODE}_").into_bytes();
    for (direction, Spawn { cell, tile }) in
        opening.chain(recording.frames().iter().filter_map(|frame| frame.step))
    {
        let four = usize::from(tile == Tile::FOUR);
        let bits = UNKNOWN_TIME | cell.row() << 7 | cell.column() << 4 | four << 2 | direction as usize;
        file.extend([14, 7, 0].map(|shift| alphabet[bits >> shift & 127]));
    }
    Ok(file)
}
