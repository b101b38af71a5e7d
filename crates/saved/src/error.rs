//! Why input was refused, in words for the player.

use engine::{Direction, PositionError, SeedError};

const TOO_MANY_MOVES: &str = "It holds more than 200,000 moves, which no game can.";

/// What is wrong with an address. The game's page needs only these, and so carries no others.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum LinkError {
    #[error(transparent)]
    Seed(SeedError),
    #[error(transparent)]
    Position(PositionError),
    #[error("It gives more than one {0}.")]
    Repeated(&'static str),
    #[error("What follows “run=” is not a saved run.")]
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
        "It is not a replay. A Verse replay starts with “4x4-1_” or “replay_”, and a link holds “#run=”."
    )]
    WrongKind,
    #[error("Its board size is {0}, and only 4x4 games can be shown.")]
    BoardSize(String),
    #[error("It is a game of mode {0}, and only mode 1 is known.")]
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
        "A Verse replay must open with two small tiles, and this run starts from a set position. Its link keeps it whole."
    )]
    NotFromTwoTiles,
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Error {
    #[error(transparent)]
    Link(#[from] LinkError),
    #[error(transparent)]
    File(#[from] FileError),
}

fn illegal_move(number: usize, direction: Direction) -> String {
    format!("Move {number} is illegal: no tile can move {} there.", direction.name())
}

/// A replay's record, as a player counts it.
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
