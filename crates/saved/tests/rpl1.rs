mod common;

use base64::Engine;
use base64::prelude::BASE64_STANDARD;
use common::{dealt_run, seeded_config};
use crc::{CRC_32_ISO_HDLC, Crc};
use engine::{Direction, Spawn, Tile};
use proptest::prelude::*;
use saved::{FileError, ReadError, Recording, read, verse};

/// A header whose opening board has a 2 in each of the first two cells.
const HEADER: &[u8] = b"\x44\x00\x02\x00\x01";
/// A record of a move left that took 100 ms, followed by a 2 in the last cell.
const LEFT: &[u8] = b"\x3F\x64";

fn file(parts: &[&[u8]]) -> Vec<u8> {
    let body = [b"RPL1", &parts.concat()[..]].concat();
    [&body[..], &Crc::<u32>::new(&CRC_32_ISO_HDLC).checksum(&body).to_le_bytes()].concat()
}

fn end(parts: &[&[u8]]) -> Result<(String, usize), ReadError> {
    read(&file(parts)).map(|game| (game.last().board.code(), game.moves()))
}

#[test]
fn each_kind_of_record_is_read() {
    let moved = Ok(("2000000000000001".into(), 1));
    assert_eq!(end(&[HEADER, LEFT]), moved);
    assert_eq!(end(&[b"\x44\x01\x02\xFF\xFF\xFF\xFF\xFF\x7F\x00\x01", LEFT, b"\x84"]), moved);
    assert_eq!(end(&[HEADER, LEFT, b"\x80\x05", LEFT, b"\x3C\x01\x81\x02\x05", LEFT]), moved);
    assert_eq!(end(&[HEADER, b"\x83\x02\x04pow2\x83\x66\x01\x00", LEFT]), moved);
    assert_eq!(end(&[b"\x44\x00\x00\x82\x21\0\0\0\0\0\0\0\0\0", LEFT]), moved);

    let larger = read(&file(&[HEADER, b"\x83\x08\x01\x10", LEFT])).unwrap();
    assert_eq!(larger.last().board.code(), "2000000000000004");
    assert_eq!(verse::write(&larger), Err(FileError::BadTile { record: 3 }));
}

#[test]
fn a_bad_replay_names_its_cause() {
    let extra_undo = [b"\x3F\x00\x80\x00".repeat(10), b"\x81\x01\x00".into()].concat();
    for (records, error) in [
        (&b"\x3C\x64"[..], FileError::IllegalMove(1, Direction::Up).into()),
        (b"\x03\x64", FileError::TakenCell { record: 3 }.into()),
        (b"\x3F", FileError::Cut.into()),
        (b"\x83\x08\x01\x03\x3F\x64", FileError::BadTile { record: 3 }.into()),
        (b"\x83\x02\x09fibonacci", FileError::Mode("fibonacci".into()).into()),
        (&extra_undo, ReadError::NothingToUndo),
        (b"\x3F\x64\x82\x01\0\0\0\0\0\0\0\0\0", ReadError::BoardReplaced(2)),
        (b"\x85\x04\x00\x00\x00", ReadError::UnknownRecord(1)),
    ] {
        assert_eq!(end(&[HEADER, records]), Err(error));
    }
    assert_eq!(end(&[b"\x33\x00\x00"]), Err(FileError::BoardSize("3x3".into()).into()));
    assert_eq!(read(&file(&[HEADER, LEFT])[..12]), Err(ReadError::Checksum));
}

proptest! {
    #![proptest_config(seeded_config())]

    #[test]
    fn any_game_is_read_as_bytes_and_as_text(run in dealt_run()) {
        let recording = Recording::from(run);
        let bits = |Spawn { cell, tile }| cell.index() as u8 | u8::from(tile == Tile::FOUR) << 4;
        let mut body = vec![0x44, 0, 2];
        body.extend(recording.at(0).board.tiles().map(|(cell, tile)| bits(Spawn { cell, tile })));
        for (direction, spawn) in recording.frames().iter().filter_map(|frame| frame.step) {
            body.extend([[0, 2, 3, 1][direction as usize] | bits(spawn) << 2, 9]);
        }
        let bytes = file(&[&body]);
        let text = format!("Here: REPLAY_v1RPL_B64_{}.", BASE64_STANDARD.encode(&bytes));
        for read in [read(&bytes).unwrap(), read(text.as_bytes()).unwrap()] {
            prop_assert_eq!(read.frames(), recording.frames());
        }
    }

    #[test]
    fn any_records_are_refused_or_are_a_legal_game(records in proptest::collection::vec(prop_oneof![any::<u8>(), 0x80..0x86_u8, 0..3_u8], 0..30)) {
        if let Ok(game) = read(&file(&[HEADER, &records])) {
            prop_assert!((1..=game.moves()).all(|number| game.turn(number).is_some()));
        }
    }
}
