//! Says why the replay page refused a file, pasted text or a request.

use engine::OPENING_TILES;
use saved::{FileError, MAX_BYTES, ReadError};

use crate::library::backup::{self, BackupError};
use crate::review::model::notices::Alert;
use crate::text::{errors, sentences, t};

pub fn alert(alert: &Alert) -> String {
    match alert {
        Alert::CannotOpen(error) => sentences([t!(cannot_open), read_error(error)]),
        Alert::CannotRestore(BackupError::TooLarge) => {
            t!(backup_too_large, backup = backup::MAX_BYTES >> 20, replay = MAX_BYTES >> 20)
        }
        Alert::CannotRestore(BackupError::Cut) => t!(backup_cut),
        Alert::CannotRestore(BackupError::Damaged) => t!(backup_damaged),
        Alert::CannotRestore(BackupError::Newer) => t!(backup_newer),
        Alert::IsOwnCsv => t!(file_is_own_csv),
        Alert::GameIsGone => t!(game_is_gone),
        Alert::CannotSave(error, _) => sentences([t!(cannot_save), file_error(error)]),
        Alert::CopyRefused(_) => t!(copy_refused),
        Alert::NoGame => t!(no_game_yet),
        Alert::Unreadable => t!(file_unreadable),
        Alert::DownloadRefused => t!(download_refused),
        Alert::Words(words) => words.clone(),
    }
}

fn read_error(error: &ReadError) -> String {
    match *error {
        ReadError::Link(ref error) => errors::link(error),
        ReadError::File(ref error) => file_error(error),
        ReadError::CellCount(cells) => t!(file_cell_count, cells = cells),
        ReadError::RowLength { row, cells } => t!(file_row_length, row = row, cells = cells),
        ReadError::Ambiguous => t!(file_ambiguous),
        ReadError::NotATile { cell, ref text } => {
            t!(
                file_not_a_tile,
                row = cell.row() + 1,
                column = cell.column() + 1,
                text = text.escape_debug().to_string()
            )
        }
        ReadError::Checksum => t!(file_checksum),
        ReadError::NothingToUndo => t!(file_nothing_to_undo),
        ReadError::BoardReplaced(number) => t!(file_board_replaced, number = number),
        ReadError::UnknownRecord(number) => t!(file_unknown_record, number = number),
        ReadError::OtherJson => t!(file_other_json),
    }
}

fn file_error(error: &FileError) -> String {
    match *error {
        FileError::Empty => t!(file_empty),
        FileError::TooLarge => t!(file_too_large, megabytes = MAX_BYTES >> 20),
        FileError::TooManyMoves => errors::too_many_moves(),
        FileError::WrongKind => t!(file_wrong_kind),
        FileError::BoardSize(ref size) => t!(file_board_size, size = size.as_str()),
        FileError::Mode(ref mode) => t!(file_mode, mode = mode.as_str()),
        FileError::Cut => t!(file_cut),
        FileError::Symbol { record, symbol } => {
            let (record, number) = named(record);
            match symbol {
                char::REPLACEMENT_CHARACTER => t!(file_lost_symbol, record = record, number = number),
                _ => t!(
                    file_stray_symbol,
                    record = record,
                    number = number,
                    symbol = symbol.escape_debug().to_string()
                ),
            }
        }
        FileError::BadTile { record } => {
            let (record, number) = named(record);
            t!(file_bad_tile, record = record, number = number)
        }
        FileError::TakenCell { record } => {
            let (record, number) = named(record);
            t!(file_taken_cell, record = record, number = number)
        }
        FileError::IllegalMove(number, direction) => errors::illegal_move(number, direction),
        FileError::NotFromTwoTiles => t!(file_not_from_two_tiles),
    }
}

/// Returns a record's kind and number as a player counts them: two opening tiles, and then the moves.
const fn named(record: usize) -> (&'static str, usize) {
    if record <= OPENING_TILES { ("opening", record) } else { ("move", record - OPENING_TILES) }
}

#[cfg(test)]
mod tests {
    use engine::{Cell, Direction};

    use super::*;

    /// The crate words its errors in English for other programs, and the two must not drift apart.
    #[test]
    fn each_refusal_names_the_same_cause_as_its_crate() {
        let of_files = [
            FileError::Empty,
            FileError::TooLarge,
            FileError::TooManyMoves,
            FileError::WrongKind,
            FileError::BoardSize("5x5".into()),
            FileError::Mode("3".into()),
            FileError::Cut,
            FileError::Symbol { record: 2, symbol: '\n' },
            FileError::Symbol { record: 3, symbol: '\u{FFFD}' },
            FileError::BadTile { record: 1 },
            FileError::TakenCell { record: 40 },
            FileError::IllegalMove(7, Direction::Left),
            FileError::NotFromTwoTiles,
        ];
        let others = [
            ReadError::CellCount(15),
            ReadError::RowLength { row: 2, cells: 5 },
            ReadError::NotATile { cell: Cell::at(1, 2).unwrap(), text: "<b>3".into() },
            ReadError::Ambiguous,
            ReadError::Checksum,
            ReadError::NothingToUndo,
            ReadError::BoardReplaced(9),
            ReadError::UnknownRecord(9),
            ReadError::OtherJson,
        ];
        for error in of_files.map(ReadError::File).into_iter().chain(others) {
            assert_eq!(read_error(&error), error.to_string());
        }
    }
}
