mod common;

use common::{GOLDEN_LINK, GOLDEN_OLDER, GOLDEN_VERSE, dealt_run, golden_run, seeded_config};
use engine::{Direction, Seed, Tile};
use proptest::prelude::*;
use saved::{FileError, MAX_BYTES, ReadError, Recording, read, verse};

/// Reads exactly these characters. UTF-16 with a byte-order mark is used because it decodes only one way.
fn read_text(text: &str) -> Result<Recording, ReadError> {
    read(&format!("\u{FEFF}{text}").encode_utf16().flat_map(u16::to_le_bytes).collect::<Vec<_>>())
}

fn from_latin1(bytes: &[u8]) -> String {
    bytes.iter().map(|&byte| char::from(byte)).collect()
}

fn wrapped(text: &str, width: usize, end: &str) -> String {
    text.chars().collect::<Vec<_>>().chunks(width).map(|line| String::from_iter(line) + end).collect()
}

/// Returns `text` in each encoding, with and without a byte-order mark.
fn encodings(text: &str) -> Vec<Vec<u8>> {
    let mut files =
        vec![text.chars().map(|symbol| if symbol == 'ƒ' { 0x83 } else { symbol as u8 }).collect()];
    for text in [text.to_string(), format!("\u{FEFF}{text}")] {
        files.push(text.encode_utf16().flat_map(u16::to_le_bytes).collect());
        files.push(text.encode_utf16().flat_map(u16::to_be_bytes).collect());
        files.push(text.into());
    }
    files
}

#[test]
fn a_file_opens_however_it_was_saved() {
    let golden = Recording::from(golden_run());
    for text in [&from_latin1(GOLDEN_VERSE), GOLDEN_OLDER, &format!("https://example.org/2048/{GOLDEN_LINK}")]
    {
        for layout in [
            text.into(),
            format!(" \t\r\n{text}  \r\n\r\n"),
            wrapped(text, 76, "\r\n"),
            wrapped(text, 5, "\n"),
        ] {
            for file in encodings(&layout) {
                assert_eq!(read(&file).unwrap().frames(), golden.frames());
            }
        }
    }
}

#[test]
fn utf8_that_was_taken_for_latin1_and_saved_again_is_mended() {
    let garbled = from_latin1(from_latin1(GOLDEN_VERSE).as_bytes());
    assert_eq!(read(garbled.as_bytes()).unwrap(), read(GOLDEN_VERSE).unwrap());
}

#[test]
fn decomposed_accents_are_joined() {
    assert_eq!(read_text("4x4-1_A\u{300}00n\u{303}0g").unwrap(), read_text("4x4-1_00000g").unwrap());
    let older = GOLDEN_OLDER
        .replace('é', "e\u{301}")
        .replace('ç', "c\u{327}")
        .replace('Å', "A\u{30A}")
        .replace('ÿ', "y\u{308}");
    assert_ne!(older, GOLDEN_OLDER);
    assert_eq!(read_text(&older).unwrap(), read_text(GOLDEN_OLDER).unwrap());
}

#[test]
fn latin1_that_is_also_utf8_gets_the_reading_that_is_a_game() {
    // The last two bytes are two records in Latin-1, but in UTF-8 they are one character that no replay uses.
    let file = b"replay_%)\xC7\xA3";
    assert!(read_text(str::from_utf8(file).unwrap()).is_err());
    assert_eq!(read(file).unwrap(), read_text("replay_%)Ç£").unwrap());
}

#[test]
fn the_older_form_takes_a_size_and_a_space_is_a_record() {
    let golden = read_text(GOLDEN_OLDER).unwrap();
    assert_eq!(read_text(&GOLDEN_OLDER.replacen("replay_", "replay:4x4", 1)), Ok(golden));
    assert_eq!(read_text("replay_ $").unwrap().last().board.code(), "1100000000000000");
    assert_eq!(read_text("replay_%) ").unwrap().last().board.code(), "1110000000000000");
}

#[test]
fn every_header_that_verses_own_library_takes_opens() {
    for mode in ["2", "test", "", "a-b"] {
        assert_eq!(read_text(&format!("4x4-{mode}_00000g")), read_text("4x4-1_00000g"));
    }
    assert_eq!(read_text(&GOLDEN_OLDER.replacen("replay_", "replay", 1)), read_text(GOLDEN_OLDER));
}

#[test]
fn a_bad_file_names_its_cause() {
    let too_many = format!("4x4-1_{}", "000".repeat(200_003));
    for (text, error) in [
        (" \n", FileError::Empty),
        ("\u{89}PNG\r\n", FileError::WrongKind),
        ("3x3-1_00000g", FileError::BoardSize("3x3".into())),
        ("replay_2x4 $", FileError::BoardSize("2x4".into())),
        ("4x4-1_000", FileError::Cut),
        ("4x4-1_00000g00", FileError::Cut),
        ("4x4-1_00000g0?0", FileError::Symbol { record: 3, symbol: '?' }),
        ("4x4-1_000008", FileError::BadTile { record: 2 }),
        ("4x4-1_00004g", FileError::BadTile { record: 2 }),
        ("4x4-1_000000", FileError::TakenCell { record: 2 }),
        ("4x4-1_00000g002", FileError::TakenCell { record: 3 }),
        ("4x4-1_00000g010", FileError::IllegalMove(1, Direction::Up)),
        (&too_many, FileError::TooManyMoves),
    ] {
        assert_eq!(read_text(text), Err(ReadError::File(error)));
    }
    assert_eq!(read_text("{\"score\": 4}"), Err(ReadError::OtherJson));
    assert_eq!(read(&vec![b' '; MAX_BYTES + 1]), Err(FileError::TooLarge.into()));
    assert!(FileError::TakenCell { record: 3 }.to_string().starts_with("Move 1 "));
}

#[test]
fn a_run_from_a_position_has_no_verse_form() {
    assert_eq!(
        verse::write(&read_text("#position=aa00000000000000").unwrap()),
        Err(FileError::NotFromTwoTiles)
    );
}

#[test]
fn an_imported_game_branches_with_its_board_and_scoreboard() {
    let recording = read(GOLDEN_VERSE).unwrap();
    let game = recording.branch(700, Seed(3)).unwrap().game;
    assert_eq!((game.board(), game.tally()), (recording.at(700).board, recording.at(700).tally));
}

#[test]
fn milestones_are_the_first_of_each_larger_tile() {
    let recording = read(GOLDEN_VERSE).unwrap();
    let milestones = recording.milestones();
    assert_eq!(milestones.first().map(|&(_, tile)| tile), Some(Tile::FOUR));
    assert_eq!(milestones.last().map(|&(_, tile)| tile), recording.last().board.largest());
    for (at, tile) in milestones {
        assert_eq!(recording.at(at).board.largest(), Some(tile));
        assert!(recording.at(at - 1).board.largest() < Some(tile));
    }
}

proptest! {
    #![proptest_config(seeded_config())]

    #[test]
    fn any_dealt_run_survives_a_verse_file(run in dealt_run(), encoding in 0..7_usize) {
        let recording = Recording::from(run);
        let file = &encodings(&from_latin1(&verse::write(&recording).unwrap()))[encoding];
        let opened = read(file).unwrap();
        prop_assert_eq!(opened.frames(), recording.frames());
    }

    #[test]
    fn a_damaged_file_is_refused_or_is_a_legal_game(
        which in 0..3_usize,
        length in 0..200_usize,
        damage in proptest::collection::vec((0..200_usize, any::<u8>()), 0..4),
    ) {
        let mut file = [GOLDEN_VERSE, GOLDEN_OLDER.as_bytes(), GOLDEN_LINK.as_bytes()][which][..length].to_vec();
        damage.into_iter().filter(|&(place, _)| place < length).for_each(|(place, byte)| file[place] = byte);
        match read(&file) {
            Ok(recording) => prop_assert!((1..=recording.moves()).all(|number| recording.turn(number).is_some())),
            Err(error) => prop_assert!(error.to_string().ends_with('.')),
        }
    }
}
