//! RPL1, the replay format of 2048-next and of the endgame tablebase's site. See `docs/formats.md`.

use base64::Engine;
use base64::prelude::BASE64_STANDARD_NO_PAD;
use crc::{CRC_32_ISO_HDLC, Crc};
use engine::{Board, Cell, Direction, OPENING_TILES, Position, Spawn, Tally, Tile};
use percent_encoding::percent_decode_str;

use crate::recording::first_legal;
use crate::{FileError, Frame, LinkError, MAX_MOVES, ReadError, Recording, text};

const MAGIC: &[u8] = b"RPL1";
const TEXT_PREFIX: &str = "REPLAY_v1RPL_B64_";
const MOVES: [Direction; 4] = [Direction::Up, Direction::Right, Direction::Down, Direction::Left];
const FOUR_BY_FOUR: u8 = 0x44;
const HAS_START_TIME: u8 = 1;
const RULESET: u64 = 2;
const TILE_VALUE: u64 = 8;

/// Reads the base64 form from inside other text. Returns `None` if the text holds no RPL1 replay.
pub fn find(text: &str) -> Option<Result<Recording, ReadError>> {
    let (_, rest) = text.split_once(TEXT_PREFIX)?;
    let read_word = |word: &String| {
        let word: Vec<u8> = percent_decode_str(word).filter(|&byte| byte != b'=').collect();
        // `wrapped_word` strips trailing punctuation, which includes base64's `+` and `/`. Each
        // ending that may have been stripped is therefore tried.
        let endings = ["", "+", "/", "++", "+/", "/+", "//"].map(str::as_bytes);
        let decoded = endings
            .into_iter()
            .filter_map(|ending| BASE64_STANDARD_NO_PAD.decode([&word, ending].concat()).ok());
        first_legal(decoded.filter_map(|bytes| read(&bytes))).unwrap_or(Err(ReadError::Checksum))
    };
    first_legal(text::wrapped_word(rest).iter().map(read_word)).or(Some(Err(FileError::Cut.into())))
}

/// Reads the binary form. Returns `None` if the bytes do not start with `RPL1`.
pub fn read(bytes: &[u8]) -> Option<Result<Recording, ReadError>> {
    bytes.starts_with(MAGIC).then(|| {
        let (body, sum) = bytes.split_last_chunk().ok_or(FileError::Cut)?;
        if Crc::<u32>::new(&CRC_32_ISO_HDLC).checksum(body) != u32::from_le_bytes(*sum) {
            return Err(ReadError::Checksum);
        }
        let mut input = Input(body.strip_prefix(MAGIC).ok_or(FileError::Cut)?);
        let opening = read_header(&mut input)?;
        read_records(opening, input)
    })
}

struct Input<'a>(&'a [u8]);

impl<'a> Input<'a> {
    fn take(&mut self, count: u64) -> Result<&'a [u8], FileError> {
        usize::try_from(count).ok().and_then(|count| self.0.split_off(..count)).ok_or(FileError::Cut)
    }

    fn byte(&mut self) -> Result<u8, FileError> {
        Ok(self.take(1)?[0])
    }

    /// Reads an unsigned LEB128 number.
    fn number(&mut self) -> Result<u64, FileError> {
        let mut number = 0;
        for shift in (0..u64::BITS).step_by(7) {
            let byte = self.byte()?;
            number |= u64::from(byte & 0x7F) << shift;
            if byte < 0x80 {
                return Ok(number);
            }
        }
        Err(FileError::Cut)
    }
}

/// Decodes a new tile. The low four bits are its cell, and the next bit is set for a 4.
fn spawn(bits: u8) -> Option<Spawn> {
    let tile = *[Tile::TWO, Tile::FOUR].get(usize::from(bits >> 4))?;
    Some(Spawn { cell: Cell::all().nth(usize::from(bits & 15))?, tile })
}

fn read_header(input: &mut Input) -> Result<Board, FileError> {
    let (size, flags, tiles) = (input.byte()?, input.byte()?, input.byte()?);
    if size != FOUR_BY_FOUR {
        return Err(FileError::BoardSize(format!("{}x{}", size & 15, size >> 4)));
    }
    if flags & HAS_START_TIME != 0 {
        input.number()?;
    }
    (1..=usize::from(tiles)).try_fold(Board::default(), |board, number| {
        let record = number.min(OPENING_TILES);
        board
            .with(spawn(input.byte()?).ok_or(FileError::BadTile { record })?)
            .ok_or(FileError::TakenCell { record })
    })
}

/// Reads a board, which is sixteen exponents of five bits each, with the lowest bit first.
fn read_board(input: &mut Input) -> Result<Board, ReadError> {
    let bits = input.take(10)?.iter().rev().fold(0_u128, |bits, &byte| bits << 8 | u128::from(byte));
    let digit = |cell: Cell| char::from_digit((bits >> (5 * cell.index())) as u32 & 31, 32);
    Ok(Board::from_code(&Cell::all().filter_map(digit).collect::<String>()).map_err(LinkError::Position)?)
}

fn read_records(opening: Board, mut input: Input) -> Result<Recording, ReadError> {
    let mut opening = Frame { board: opening, tally: Tally::default(), step: None };
    let mut frames: Vec<Frame> = Vec::new();
    let mut next_value = None;
    while let Ok(kind) = input.byte() {
        let (now, number) = (*frames.last().unwrap_or(&opening), frames.len() + 1);
        match kind {
            0..0x80 => {
                input.number()?;
                let bad_tile = || FileError::BadTile { record: number + OPENING_TILES };
                let mut spawn = spawn(kind >> 2).ok_or_else(bad_tile)?;
                if let Some(value) = next_value.take() {
                    let exponent = u64::is_power_of_two(value).then(|| value.ilog2() as u8);
                    spawn.tile = exponent.and_then(Tile::from_exponent).ok_or_else(bad_tile)?;
                }
                frames.push(now.after(number, MOVES[usize::from(kind & 3)], spawn)?);
                if frames.len() > MAX_MOVES {
                    return Err(FileError::TooManyMoves.into());
                }
            }
            0x80 | 0x81 => {
                let undos = if kind == 0x80 { 1 } else { input.number()? };
                input.number()?;
                frames.truncate(
                    (frames.len() as u64).checked_sub(undos).ok_or(ReadError::NothingToUndo)? as usize
                );
            }
            0x82 => match read_board(&mut input)? {
                board if frames.is_empty() => opening.board = board,
                board if board == now.board => {}
                _ => return Err(ReadError::BoardReplaced(number)),
            },
            0x83 => {
                let (extension, length) = (input.number()?, input.number()?);
                let payload = input.take(length)?;
                if extension == TILE_VALUE {
                    next_value = Some(Input(payload).number()?);
                } else if extension == RULESET && payload != b"pow2" {
                    let name = payload.iter().filter(|byte| byte.is_ascii_graphic()).take(20);
                    return Err(FileError::Mode(name.map(|&byte| char::from(byte)).collect()).into());
                }
            }
            0x84 => break,
            _ => return Err(ReadError::UnknownRecord(number)),
        }
    }
    // The sum of the tiles only grows, so if the first and last boards are valid positions, all are.
    for frame in [&opening, frames.last().unwrap_or(&opening)] {
        Position::try_from(frame.board).map_err(LinkError::Position)?;
    }
    Ok(Recording::imported(opening, frames))
}
