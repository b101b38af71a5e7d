//! Why input was refused, in words for the player.

use engine::{CELLS, Cell, Direction, PositionError, SIDE, SeedError};

const TOO_MANY_MOVES: &str = "It holds more than 200,000 moves, which no game can.";

/// What is wrong with an address. The game page needs only these errors, so they have their own type,
/// which keeps the other messages out of its wasm.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum LinkError {
    #[error(transparent)]
    Seed(SeedError),
    #[error(transparent)]
    Position(PositionError),
    #[error("It gives more than one {0}.")]
    Repeated(&'static str),
    #[error("What follows “run=” is not a saved game.")]
    NotARun,
    #[error(
        "The link is in version {0} of the format, from a newer release. Reload while online to update the game."
    )]
    NewerVersion(u32),
    #[error("The link is cut short. Copy the whole of it and try again.")]
    Cut,
    #[error("The link is damaged: its checksum does not match.")]
    Changed,
    #[error("{TOO_MANY_MOVES}")]
    TooManyMoves,
    /// The move, counted from 1, changes nothing on its board.
    #[error("{}", illegal_move(*.0, *.1))]
    IllegalMove(usize, Direction),
}

/// What is wrong with a file or pasted text. Records and moves count from 1.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum FileError {
    #[error("It is empty.")]
    Empty,
    #[error("It is too large: the limit is 4 MB.")]
    TooLarge,
    #[error("{TOO_MANY_MOVES}")]
    TooManyMoves,
    #[error(
        "It is not a replay, link or board that we read. We read our own links, Verse replays, RPL1 replays, position codes, sixteen numbers, and the original game’s gameState."
    )]
    WrongKind,
    #[error("Its board size is {0}, and only 4x4 games can be shown.")]
    BoardSize(String),
    #[error("It is a game of mode {0}, and only the classic rules are known.")]
    Mode(String),
    #[error("The replay is cut short: its last record is incomplete.")]
    Cut,
    #[error("{} {}", record_name(*.record), stray(*.symbol))]
    Symbol { record: usize, symbol: char },
    #[error("{} is illegal: its new tile is not a 2 or a 4 on the board.", record_name(*.record))]
    BadTile { record: usize },
    #[error("{} is illegal: its new tile lands on a cell that is taken.", record_name(*.record))]
    TakenCell { record: usize },
    #[error("{}", illegal_move(*.0, *.1))]
    IllegalMove(usize, Direction),
    #[error(
        "A Verse replay must open with two small tiles, and this game starts from a set position. Its link keeps it whole."
    )]
    NotFromTwoTiles,
}

/// Why [`read`](crate::read) refused a file or pasted text. Rows and moves count from 1.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum ReadError {
    #[error(transparent)]
    Link(#[from] LinkError),
    #[error(transparent)]
    File(#[from] FileError),
    #[error("A board has {CELLS} cells, and this one has {0}. Write 0 for an empty cell.")]
    CellCount(usize),
    #[error("A row has {SIDE} cells, and row {row} has {cells}. Write 0 for an empty cell.")]
    RowLength { row: usize, cells: usize },
    #[error(
        "Its cells can be told apart in two ways, which give different boards. Put one kind of mark between cells, and write 0 for an empty cell."
    )]
    Ambiguous,
    #[error(
        "Row {}, column {} holds “{}”, which is no tile. A tile is 2, 4, 8 and so on, up to 131072.",
        .cell.row() + 1, .cell.column() + 1, .text.escape_debug()
    )]
    NotATile { cell: Cell, text: String },
    #[error("The replay is damaged or cut short: its checksum does not match.")]
    Checksum,
    #[error("The replay undoes a move that it never made.")]
    NothingToUndo,
    #[error("The replay sets up another board before move {0}, so it is not one game.")]
    BoardReplaced(usize),
    #[error("Move {0} is of a kind that the classic game does not have.")]
    UnknownRecord(usize),
    #[error(
        "It is another program’s JSON data, with no replay that we read. Export one game from that program as a replay."
    )]
    OtherJson,
}

fn illegal_move(number: usize, direction: Direction) -> String {
    format!("Move {number} is illegal: no tile can move {} there.", direction.name())
}

/// Names a replay's record as a player would count it: the first two are opening tiles, and the rest
/// are moves.
fn record_name(record: usize) -> String {
    match record.checked_sub(engine::OPENING_TILES) {
        Some(number @ 1..) => format!("Move {number}"),
        _ => format!("Opening tile {record}"),
    }
}

fn stray(symbol: char) -> String {
    if symbol == char::REPLACEMENT_CHARACTER {
        "has lost a character to a change of text encoding. Open the original file instead.".into()
    } else {
        format!("holds the character “{}”, which no replay uses.", symbol.escape_debug())
    }
}
